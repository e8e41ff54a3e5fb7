import type { Range } from '../../../model/place';

export type Locate = (start: number, end: number) => Range;

/** Turns offsets in `text` into ranges. */
export function locator(text: string): Locate {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);

  function positionOf(offset: number): [line: number, column: number] {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return [low + 1, offset - (starts[low] ?? 0) + 1];
  }

  return (start, end) => {
    const [line, column] = positionOf(start);
    const [endLine, endColumn] = positionOf(end);
    return { line, column, endLine, endColumn };
  };
}

export interface Line {
  text: string;
  range: Range;
}

/** Longer lines and values are cut, which bounds the time that any pattern can take on them. */
export const LONGEST_VALUE = 1000;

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
export function joinContinued(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let open: Line | undefined;
  for (const { text, range } of lines) {
    const continues = text.endsWith('\\');
    const line = open ?? { text: '', range };
    if (!open) joined.push(line);
    line.text += continues ? `${text.slice(0, -1)} ` : text;
    open = continues ? line : undefined;
  }
  return joined;
}

const BLANKS = /\s+/;

export function wordsOf(text: string): string[] {
  return text.split(BLANKS).filter(Boolean);
}
