import type { Range } from '../../../model/place';

/**
 * Turns offsets in `text` into ranges, fastest when they are asked for in order.
 * `origin` is where the text starts in its file, counted from 0.
 */
export function rangesIn(text: string, origin = { row: 0, column: 0 }): (start: number, length: number) => Range {
  let row = 0;
  let lineStart = 0;

  function positionOf(offset: number): [line: number, column: number] {
    if (offset < lineStart) [row, lineStart] = [0, 0];
    for (let end = text.indexOf('\n', lineStart); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
      row++;
      lineStart = end + 1;
    }
    return [origin.row + row + 1, (row > 0 ? 0 : origin.column) + offset - lineStart + 1];
  }

  return (start, length) => {
    const [line, column] = positionOf(start);
    const [endLine, endColumn] = positionOf(start + length);
    return { line, column, endLine, endColumn };
  };
}
