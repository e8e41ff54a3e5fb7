import { sameData } from '../../model/canonical';
import type { Fact, FileFacts } from '../../model/fact';
import type { Usage } from '../../model/usage';
import { directoryOf } from '../../scan/architecture/resolve/directory';
import { resolveUsages } from '../../scan/architecture/resolve-usages';
import { isSource } from '../../scan/source/read-source';
import type { Survey } from './survey';

export interface Edit {
  file: string;
  before: FileFacts;
  after: FileFacts;
}

/**
 * Most edits move lines, or change what a file exports or imports from its own component. The map and the drawing
 * then stand, and only that file's usages are replaced. Undefined when an edit may mean more.
 */
export function reviseSurvey(survey: Survey, { file, before, after }: Edit): Survey | undefined {
  if (sameData(before.facts, after.facts)) return survey;
  if (!isSource(file)) return undefined;
  const [old, usages] = [before, after].map(({ facts }) => resolveUsages(file, facts, survey.map)) as [
    Usage[],
    Usage[],
  ];
  const cited = citedLines(survey, file);
  const gist = (facts: readonly Fact[], own: readonly Usage[]): unknown[] =>
    [
      ...facts.filter(({ kind, range }) => cited.has(range.line) || (kind !== 'import' && kind !== 'export')),
      ...own.filter((usage) => !staysInside(usage, survey)),
    ].map(({ range, ...rest }) => (cited.size > 0 ? { ...rest, line: range.line } : rest));
  if (!sameData(gist(before.facts, old), gist(after.facts, usages))) return undefined;
  const start = firstUsageFrom(survey.usages, file);
  return { ...survey, usages: survey.usages.toSpliced(start, old.length, ...usages) };
}

/** What a library imports from itself decides what its users reach, so only a component's own imports are idle. */
function staysInside(usage: Usage, { map }: Survey): boolean {
  const { ownerOf } = directoryOf(map);
  const owner = ownerOf(usage.file);
  return usage.kind === 'import' && owner?.role === 'code' && ownerOf(usage.target) === owner;
}

function citedLines({ map, observation }: Survey, file: string): Set<number> {
  const evidence = [...map.parts, ...observation.nodes, ...observation.connections].flatMap(
    (each) => each.evidence ?? [],
  );
  return new Set(evidence.filter((place) => place.file === file).map(({ line }) => line));
}

/** Usages are in the order of their files' paths. */
function firstUsageFrom(usages: readonly Usage[], file: string): number {
  let [low, high] = [0, usages.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((usages[middle]?.file ?? '') < file) low = middle + 1;
    else high = middle;
  }
  return low;
}
