import type { Range } from '../../../model/place';

/** Turns offsets in `text` into ranges. `origin` is where the text starts in its file, counted from 0. */
export function rangesIn(text: string, origin = { row: 0, column: 0 }): (start: number, length: number) => Range {
  let row = 0;
  let lineStart = 0;
  return (start, length) => {
    if (start < lineStart) [row, lineStart] = [0, 0];
    for (let end = text.indexOf('\n', lineStart); end >= 0 && end < start; end = text.indexOf('\n', lineStart)) {
      row++;
      lineStart = end + 1;
    }
    const line = origin.row + row + 1;
    const column = (row ? 0 : origin.column) + start - lineStart + 1;
    return { line, column, endLine: line, endColumn: column + length };
  };
}
