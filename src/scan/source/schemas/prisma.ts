import type { SourceFact } from '../../../model/source-fact';
import { childOfType, descendantsOf, rangeOf, type SyntaxNode } from '../../parsers';

const MAPPED_NAME = /^@@map\(\s*(?:name:\s*)?"([^"]+)"/;
const PROVIDER = /^provider\s*=\s*"(\w+)"/;
const VARIABLE = /^\w*url\s*=\s*env\("(\w+)"\)/i;

/** The models as tables, and the data source as a `datasource` marker with the settings that locate it. */
export function readPrisma(root: SyntaxNode): SourceFact[] {
  const options = descendantsOf(root, 'datasource_declaration').flatMap((source) =>
    descendantsOf(source, 'assignment_expression'),
  );
  return [...options.flatMap(readOption), ...descendantsOf(root, 'model_declaration').flatMap(readModel)];
}

function readOption(option: SyntaxNode): SourceFact[] {
  const provider = PROVIDER.exec(option.text)?.[1];
  if (provider) return [{ kind: 'marker', name: 'datasource', value: provider, range: rangeOf(option) }];
  const name = VARIABLE.exec(option.text)?.[1];
  return name ? [{ kind: 'setting', name, range: rangeOf(option) }] : [];
}

function readModel(model: SyntaxNode): SourceFact[] {
  const name = childOfType(model, 'identifier');
  const mapped = descendantsOf(model, 'block_attribute_declaration').map(({ text }) => MAPPED_NAME.exec(text)?.[1]);
  return name
    ? [{ kind: 'table', name: mapped.find(Boolean) ?? name.text, access: 'define', range: rangeOf(name) }]
    : [];
}
