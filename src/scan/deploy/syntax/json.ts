import type { Node } from 'jsonc-parser';
import { LONGEST_VALUE } from '../../limits';
import { parseJsonNodes } from '../../text/json';
import { rangesIn, type RangeAt } from '../../text/ranges';
import type { Parsed, Tree } from './tree';

export function parseJson(text: string): Parsed {
  const rangeAt = rangesIn(text);
  const { root, problem } = parseJsonNodes(text, rangeAt);
  return { documents: root ? [toTree(root, rangeAt)] : [], problem };
}

function toTree({ type, offset, length, value, children = [] }: Node, rangeAt: RangeAt): Tree {
  const range = rangeAt(offset, length);
  if (type === 'array') return { range, items: children.map((child) => toTree(child, rangeAt)) };
  if (type !== 'object') return { range, text: String(value ?? '').slice(0, LONGEST_VALUE) };
  const fields = new Map<string, Tree>();
  for (const [key, child] of children.map((property) => property.children ?? [])) {
    if (key && child) fields.set(String(key.value).slice(0, LONGEST_VALUE), toTree(child, rangeAt));
  }
  return { range, fields };
}
