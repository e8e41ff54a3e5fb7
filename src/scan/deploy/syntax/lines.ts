import type { Range } from '../../../model/place';
import { LONGEST_VALUE } from '../../limits';

export interface Line {
  text: string;
  range: Range;
}

/** The trimmed lines that are neither blank nor a `#` comment. */
export function linesOf(text: string): Line[] {
  return text.split('\n').flatMap((raw, index) => {
    const trimmed = raw.trim().slice(0, LONGEST_VALUE);
    if (trimmed === '' || trimmed.startsWith('#')) return [];
    const column = raw.length - raw.trimStart().length + 1;
    const range = { line: index + 1, column, endLine: index + 1, endColumn: column + trimmed.length };
    return [{ text: trimmed, range }];
  });
}

/** Joins each line that ends in a backslash to the next. */
export function joinContinued(lines: Line[], glue = ' '): Line[] {
  const joined: Line[] = [];
  let open: Line | undefined;
  for (const { text, range } of lines) {
    const continues = text.endsWith('\\');
    const line = open ?? { text: '', range };
    if (!open) joined.push(line);
    line.text += continues ? text.slice(0, -1) + glue : text;
    open = continues ? line : undefined;
  }
  return joined;
}
