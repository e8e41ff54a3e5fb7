import type { DeployFact } from '../../../model/deploy-fact';
import type { Range } from '../../../model/place';
import { childOfType, childrenOf, descendantsOf, rangeOf, type SyntaxNode } from '../../parsers';
import { PRODUCTS, RUNTIMES, WIRES } from './terraform-products';

interface Resource {
  type: string;
  /** How other resources refer to it: `aws_sqs_queue.orders` or `module.orders`. */
  address: string;
  label: string;
  attributes: Map<string, SyntaxNode>;
  body: SyntaxNode;
  range: Range;
}

const LITERAL = /^"([^"$]*)"$/;
const REFERENCE = /^\w+\.[\w-]+/;
const ENGINE = /postgres|mysql|mariadb|sqlserver|oracle|redis|valkey|memcached|activemq|rabbitmq/i;
const MEANINGLESS_LABELS = new Set(['this', 'main', 'default', 'example', 'primary', 'service', 'function']);

export function readTerraform(root: SyntaxNode): DeployFact[] {
  return childrenOf(childOfType(root, 'body')).flatMap(resourceOf).flatMap(factsOf);
}

function literal(node: SyntaxNode | undefined): string | undefined {
  return LITERAL.exec(node?.text ?? '')?.[1];
}

function resourceOf(block: SyntaxNode): Resource[] {
  const [keyword, first, second] = childrenOf(block);
  const body = childOfType(block, 'body');
  if (!keyword || !body || !['resource', 'module'].includes(keyword.text)) return [];
  const attributes = new Map<string, SyntaxNode>();
  for (const [key, value] of descendantsOf(body, 'attribute').map(childrenOf)) {
    if (key && value && !attributes.has(key.text)) attributes.set(key.text, value);
  }
  const isModule = keyword.text === 'module';
  const [type, label] = (isModule ? [attributes.get('source'), first] : [first, second]).map(literal);
  if (!type || !label) return [];
  const address = `${isModule ? 'module' : type}.${label}`;
  return [{ type, address, label, attributes, body, range: rangeOf(keyword, isModule ? first : second) }];
}

function factsOf(resource: Resource): DeployFact[] {
  const { type, address, label, attributes, body, range } = resource;
  const [from, to] = WIRES.get(type)?.map((key) => referencesIn(attributes.get(key))[0]) ?? [];
  if (from && to) return [{ kind: 'link', of: from.address, to: to.address, how: 'uses', range }];
  const product = productOf(resource);
  if (!product && !RUNTIMES.has(type)) return [];
  const given = literal(attributes.get('function_name') ?? attributes.get('name'));
  const name = MEANINGLESS_LABELS.has(label) ? (given ?? product) : label;
  if (!name) return [];
  const image = literal(attributes.get('image'));

  const links = product ? [] : referencesIn(body);
  return [
    { kind: 'workload', platform: 'terraform', name, product, image, address, aliases: given ? [given] : [], range },
    ...links.map((link): DeployFact => ({
      kind: 'link',
      of: address,
      to: link.address,
      how: 'uses',
      range: link.range,
    })),
    ...publicAccessOf(resource),
  ];
}

function productOf({ type, attributes }: Resource): string | undefined {
  const engine = attributes.get('engine') ?? attributes.get('engine_type') ?? attributes.get('database_version');
  return PRODUCTS.has(type) ? (ENGINE.exec(engine?.text ?? '')?.[0] ?? PRODUCTS.get(type)) : undefined;
}

function referencesIn(node: SyntaxNode | undefined): { address: string; range: Range }[] {
  return descendantsOf(node, 'variable_expr').flatMap((head) => {
    const address = REFERENCE.exec(head.text + (head.nextNamedSibling?.text ?? ''))?.[0];
    const isResource = head.text === 'module' || PRODUCTS.has(head.text) || RUNTIMES.has(head.text);
    return address && isResource ? [{ address, range: rangeOf(head, head.nextNamedSibling ?? head) }] : [];
  });
}

function publicAccessOf({ address, attributes }: Resource): DeployFact[] {
  const access = attributes.get('publicly_accessible') ?? attributes.get('public_network_access_enabled');
  return access?.text === 'true' ? [{ kind: 'published', of: address, open: true, range: rangeOf(access) }] : [];
}
