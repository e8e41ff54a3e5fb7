import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { locator, LONGEST_VALUE, type Locate } from './lines';
import type { Parsed, Tree } from './tree';

const BYTE_ORDER_MARK = /^\uFEFF/;

/** Comments and trailing commas are allowed. */
export function parseJson(text: string): Parsed {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(BYTE_ORDER_MARK, ' '), errors, { allowTrailingComma: true });
  const documents = root ? [toTree(root, locator(text))] : [];
  return errors.length > 0 ? { documents, problem: 'read in part: broken JSON' } : { documents };
}

function toTree({ type, offset, length, value, children = [] }: Node, locate: Locate): Tree {
  const range = locate(offset, offset + length);
  if (type === 'array') return { range, items: children.map((child) => toTree(child, locate)) };
  if (type !== 'object') return { range, text: String(value ?? '').slice(0, LONGEST_VALUE) };
  const fields = new Map<string, Tree>();
  for (const [key, child] of children.map((property) => property.children ?? [])) {
    if (key && child) fields.set(String(key.value).slice(0, LONGEST_VALUE), toTree(child, locate));
  }
  return { range, fields };
}
