import { findNodeAtLocation, getNodeValue } from 'jsonc-parser';
import type { Range } from '../../../model/place';
import { parseJsonNodes } from '../../text/json';
import type { Manifest } from '../manifest';

export interface JsonDocument {
  data: unknown;
  /** The keys of the object at this path, each with its value and its range inside the quotes. */
  keysAt(...path: string[]): { key: string; value: unknown; range: Range }[];
  problem?: string;
}

export function parseJson(manifest: Manifest): JsonDocument {
  const { root, problem } = parseJsonNodes(manifest.text, manifest.rangeAt);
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
  return { data: root && getNodeValue(root), keysAt, problem };
}
