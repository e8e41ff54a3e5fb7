import { compareText } from '../../model/collections';
import type { Fact, FactIndex, FactOf } from '../../model/fact';
import { folderOf, ROOT } from '../../model/paths';
import type { Evidence, Range } from '../../model/place';
import { isQuiet } from '../source/quiet-paths';

export type Located<K extends Fact['kind']> = FactOf<K> & { file: string };

/** The facts of the project that are not quiet, by kind and in path order. */
export interface Facts {
  files: string[];
  all<K extends Fact['kind']>(kind: K): Located<K>[];
}

export function gatherFacts(index: FactIndex): Facts {
  const files = [...index.keys()].filter((file) => !isQuiet(file)).sort(compareText);
  const byKind = new Map<string, unknown[]>();
  function find(kind: string): unknown[] {
    const found: unknown[] = [];
    for (const file of files) {
      for (const fact of index.get(file)?.facts ?? []) if (fact.kind === kind) found.push({ ...fact, file });
    }
    return found;
  }
  return {
    files,
    all<K extends Fact['kind']>(kind: K) {
      if (!byKind.has(kind)) byKind.set(kind, find(kind));
      return byKind.get(kind) as Located<K>[];
    },
  };
}

export function evidenceOf({ file, range }: { file: string; range: Range }): Evidence {
  return { file, line: range.line };
}

/** The entry of the path itself, or else of the nearest folder above it. */
export function nearest<T>(byFolder: ReadonlyMap<string, T>, path: string): T | undefined {
  let folder = path;
  while (!byFolder.has(folder) && folder !== ROOT) folder = folderOf(folder);
  return byFolder.get(folder);
}
