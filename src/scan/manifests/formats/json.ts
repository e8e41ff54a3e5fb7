import { findNodeAtLocation, getNodeValue, type ParseError, parseTree } from 'jsonc-parser';
import type { Range } from '../../../model/place';
import { brokenAt, type Manifest } from '../manifest';

export interface JsonDocument {
  data: unknown;
  /** The keys of the object at this path, each with its value and its range inside the quotes. */
  keysAt(...path: string[]): { key: string; value: unknown; range: Range }[];
  problem?: string;
}

/** Allows comments and trailing commas, and keeps what it can of a broken file. */
export function parseJson(manifest: Manifest): JsonDocument {
  const errors: ParseError[] = [];
  const root = parseTree(manifest.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const keysAt: JsonDocument['keysAt'] = (...path) => {
    const node = root && findNodeAtLocation(root, path);
    const properties = node?.type === 'object' ? (node.children ?? []) : [];
    return properties.flatMap(({ children: [key, value] = [] }) =>
      key && value
        ? {
            key: String(key.value),
            value: getNodeValue(value),
            range: manifest.rangeAt(key.offset + 1, key.length - 2),
          }
        : [],
    );
  };
  const problem = errors[0] && brokenAt('JSON', manifest.rangeAt(errors[0].offset, 0).line);
  return { data: root && getNodeValue(root), keysAt, problem };
}
