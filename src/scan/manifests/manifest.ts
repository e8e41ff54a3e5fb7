import type { FactOf } from '../../model/fact';
import type { Ecosystem, ManifestFact } from '../../model/manifest-fact';
import { folderOf, joinPath } from '../../model/paths';
import type { Range } from '../../model/place';

/** A manifest being read. */
export interface Manifest {
  path: string;
  folder: string;
  text: string;
  rangeAt(offset: number, length: number): Range;
}

export interface ManifestReading {
  facts: ManifestFact[];
  problem?: string;
}

export const START_OF_FILE: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

const BYTE_ORDER_MARK = /^\uFEFF/;
const LINE_BREAK = /\r\n?|\n/g;

export function openManifest(path: string, rawText: string): Manifest {
  const text = rawText.replace(BYTE_ORDER_MARK, '').replace(LINE_BREAK, '\n');
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  const rangeAt = (offset: number, length: number): Range => {
    const [line, column] = positionOf(starts, offset);
    const [endLine, endColumn] = positionOf(starts, offset + length);
    return { line, column, endLine, endColumn };
  };
  return { path, folder: folderOf(path), text, rangeAt };
}

function positionOf(lineStarts: readonly number[], offset: number): [line: number, column: number] {
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lineStarts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return [low + 1, offset - (lineStarts[low] ?? 0) + 1];
}

/** Paths written in the manifest, as project paths. Those that leave the project are dropped. */
export function pathsFrom(manifest: Manifest, written: readonly (string | undefined)[]): string[] {
  return written.flatMap((path) => (path === undefined ? [] : (joinPath(manifest.folder, path) ?? [])));
}

type Details<K extends ManifestFact['kind']> = Partial<Omit<FactOf<K>, 'kind'>>;

/** Absent and false fields are left out, so that a fact is the same before and after the cache. */
function compact<T extends object>(fact: T): T {
  return Object.fromEntries(Object.entries(fact).filter(([, value]) => value !== undefined && value !== false)) as T;
}

export function packageFact(manifest: Manifest, details: Details<'package'>): ManifestFact {
  return compact({ kind: 'package', folder: manifest.folder, ...details, range: details.range ?? START_OF_FILE });
}

export function dependencyFact(
  ecosystem: Ecosystem,
  name: string,
  range: Range,
  details: Details<'dependency'> = {},
): ManifestFact {
  return compact({ kind: 'dependency', ecosystem, name, range, ...details });
}

/** A member that starts with `!` excludes. */
export function workspaceFacts(manifest: Manifest, members: readonly string[], range = START_OF_FILE): ManifestFact[] {
  const included = members.filter((member) => !member.startsWith('!'));
  return included.length > 0 ? [{ kind: 'workspace', members: pathsFrom(manifest, included), range }] : [];
}

export function sourceRootFacts(
  manifest: Manifest,
  folders: readonly (string | undefined)[],
  namespace?: string,
): ManifestFact[] {
  return pathsFrom(manifest, folders).map((folder) =>
    compact({ kind: 'source-root', folder, namespace, range: START_OF_FILE }),
  );
}

export function brokenAt(format: string, line: number): string {
  return `Read in part: invalid ${format} on line ${line}.`;
}
