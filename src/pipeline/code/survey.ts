import { unique } from '../../model/collections';
import type { Observation } from '../../model/design';
import type { FactIndex } from '../../model/fact';
import { folderOf, ROOT } from '../../model/paths';
import type { Usage } from '../../model/usage';
import { mapProject } from '../../scan/architecture/map-project';
import { observe } from '../../scan/architecture/observe';
import { resolveUsages } from '../../scan/architecture/resolve-usages';

/** Enough of a survey to read a sentence and to check one file, without the index. Plain JSON. */
export interface Outline {
  map: ReturnType<typeof mapProject>;
  /** The whole project, with no part opened. */
  observation: Observation;
  folders: string[];
  files: string[];
  tables: string[];
  topics: string[];
}

/** All that is known about the code at one moment. */
export interface Survey extends Outline {
  index: FactIndex;
  usages: readonly Usage[];
}

export function surveyOf(index: FactIndex, projectName: string): Survey {
  const map = mapProject(index, projectName);
  const usages = [...index].flatMap(([file, { facts }]) => resolveUsages(file, facts, map));
  const files = [...index.keys()];
  const folders = new Set(files.map(folderOf));
  for (const folder of folders) folders.add(folderOf(folder));
  folders.delete(ROOT);
  const namesOf = (kind: 'table' | 'topic'): string[] =>
    unique(usages.flatMap((usage) => (usage.kind === kind && usage.name ? [usage.name] : [])));
  const observation = observe({ index, map, usages });
  return {
    index,
    map,
    usages,
    observation,
    folders: [...folders],
    files,
    tables: namesOf('table'),
    topics: namesOf('topic'),
  };
}
