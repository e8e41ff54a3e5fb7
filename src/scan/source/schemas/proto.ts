import type { SourceFact } from '../../../model/source-fact';
import { childOfType, descendantsOf, rangeOf, type SyntaxNode } from '../../parsers';

export function readProto(root: SyntaxNode): SourceFact[] {
  return descendantsOf(root, 'service').flatMap((service): SourceFact[] => {
    const name = childOfType(service, 'service_name');
    const methods = descendantsOf(service, 'rpc_name').map((method) => method.text);
    return name ? [{ kind: 'rpc', service: name.text, role: 'define', methods, range: rangeOf(name) }] : [];
  });
}
