import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type ParsedNode, type YAMLMap } from 'yaml';
import { locator, LONGEST_VALUE, type Locate } from './lines';
import { unpad } from './template';
import { itemsAt, type Parsed, type Tree } from './tree';

/** How many values the aliases of one file may stand for. It keeps every later walk short. */
const ALIAS_BUDGET = 50_000;
const MERGE_KEY = '<<';

interface Reading {
  locate: Locate;
  anchors: Map<string, { tree: Tree; size: number }>;
  /** The values so far, counting each alias in full. */
  size: number;
  aliased: number;
}

/** Reads every document, and as much of a broken one as the parser recovers. */
export function parseYaml(text: string): Parsed {
  const reading: Reading = { locate: locator(text), anchors: new Map(), size: 0, aliased: 0 };
  const parsed = parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const documents = parsed.flatMap(({ contents }) => toTree(contents, reading) ?? []);
  if (reading.aliased > ALIAS_BUDGET) return { documents, problem: 'read in part: its aliases expand too far' };
  const [error] = parsed.flatMap(({ errors }) => errors);
  if (!error) return { documents };
  return { documents, problem: `read in part: broken YAML at line ${reading.locate(...error.pos).line}` };
}

function toTree(node: ParsedNode | null, reading: Reading): Tree | undefined {
  if (!node) return undefined;
  if (isAlias(node)) return follow(node.source, reading);
  const before = reading.size++;
  const tree: Tree = { range: reading.locate(node.range[0], node.range[1]) };
  if (isScalar(node)) tree.text = unpad(String(node.value ?? '').slice(0, LONGEST_VALUE));
  else if (isSeq(node)) tree.items = node.items.flatMap((item) => toTree(item, reading) ?? []);
  else if (isMap(node)) tree.fields = fieldsOf(node, reading);
  if (node.anchor) reading.anchors.set(node.anchor, { tree, size: reading.size - before });
  return tree;
}

function follow(anchor: string, reading: Reading): Tree | undefined {
  const target = reading.anchors.get(anchor);
  reading.aliased += target?.size ?? 0;
  if (!target || reading.aliased > ALIAS_BUDGET) return undefined;
  reading.size += target.size;
  return { ...target.tree, inherited: true };
}

function fieldsOf(map: YAMLMap.Parsed, reading: Reading): Map<string, Tree> {
  const fields = new Map<string, Tree>();
  for (const pair of map.items) {
    const key = toTree(pair.key, reading);
    const value = toTree(pair.value, reading);
    if (key?.text === undefined) continue;
    if (key.text !== MERGE_KEY) {
      fields.set(key.text, value?.text ? value : { ...value, range: key.range });
      continue;
    }
    for (const [name, merged] of itemsAt(value).flatMap((base) => [...(base.fields ?? [])])) {
      if (!fields.has(name)) fields.set(name, { ...merged, inherited: true });
    }
  }
  return fields;
}
