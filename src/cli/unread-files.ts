import type { FactIndex } from '../model/fact';
import { isQuiet } from '../scan/source/quiet-paths';

const FILES_NAMED = 3;

/** Lines about the files that the rules could not see all of, so that those do not pass for clean. */
export function unreadFiles(index: FactIndex, isAsked: (file: string) => boolean = () => true): string[] {
  const lines = [...index].flatMap(([file, { problem }]) =>
    problem && !isQuiet(file) && isAsked(file) ? `not checked in full: ${file}: ${problem}` : [],
  );
  const more = lines.length - FILES_NAMED;
  return more > 1 ? [...lines.slice(0, FILES_NAMED), `and ${more} more ("smartypants catchup --verbose")`] : lines;
}
