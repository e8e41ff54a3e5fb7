import { joinContinued, linesOf } from './lines';
import type { Entry } from './tree';

const ASSIGNMENT = /^(?:export\s+)?(%?[\w.[\]"-]+)\s*[=:]\s*(.*)$/;
const QUOTED = /^(["'])(.*?)\1/;
const TRAILING_COMMENT = /\s#.*/;
/** Java's own writer, and so every IDE, saves a URL as `http\://cart\:80`. */
const ESCAPED_SEPARATOR = /\\([:=])/g;

/** The `key=value` lines of an env or properties file. */
export function parseProperties(text: string): Entry[] {
  return joinContinued(linesOf(text), '').flatMap(({ text: line, range }) => {
    const [, key, written = ''] = ASSIGNMENT.exec(line) ?? [];
    const value = QUOTED.exec(written)?.[2] ?? written.replace(TRAILING_COMMENT, '').trim();
    return key ? [{ key, text: value.replace(ESCAPED_SEPARATOR, '$1'), range }] : [];
  });
}
