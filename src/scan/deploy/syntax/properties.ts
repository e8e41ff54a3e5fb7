import { linesOf } from './lines';
import type { Entry } from './tree';

const ASSIGNMENT = /^(?:export\s+)?([\w.[\]-]+)\s*[=:]\s*(.*)$/;
const QUOTED = /^(["'])(.*?)\1/;
const TRAILING_COMMENT = /\s#.*/;

/** The `key=value` lines of an env or properties file. */
export function parseProperties(text: string): Entry[] {
  return linesOf(text).flatMap(({ text: line, range }) => {
    const [, key, value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!key) return [];
    return [{ key, text: QUOTED.exec(value)?.[2] ?? value.replace(TRAILING_COMMENT, '').trim(), range }];
  });
}
