import { groupBy } from '../../../model/collections';
import { cheapest, sum } from '../../geometry';
import type { Metrics } from '../../metrics';
import type { Part } from '../../view/parts';
import { TIERS } from '../../view/tiers';
import type { Layer, Setting } from '../level';
import type { Call } from './journey';
import { wrapRow } from './wrap-row';

const MOST_IN_A_ROW = 6;
const WIDEST_ASPECT = 2;

/** How many boxes a sub-row holds. Six would stack a huge row into a tower, so there it grows with the row. */
export function capacityFor(rowSize: number, { perLayer }: Setting): number {
  return Math.min(perLayer, Math.max(MOST_IN_A_ROW, Math.floor(Math.sqrt(1.25 * rowSize))));
}

/** A frame is laid out later, so its size is a guess: its modules in a square, beside the title panel. */
function sizeInBoxes(part: Part): { across: number; down: number } {
  const side = Math.ceil(Math.sqrt(part.children.length));
  return { across: side + 1, down: Math.max(1, side) };
}

function widthOf(parts: readonly Part[], { boxWidth, boxGap }: Metrics): number {
  return sum(parts, (part) => sizeInBoxes(part).across * (boxWidth + boxGap)) - boxGap;
}

function heightOf(parts: readonly Part[], { boxHeight, rowGap }: Metrics): number {
  return Math.max(...parts.map((part) => sizeInBoxes(part).down)) * (boxHeight + rowGap);
}

/** In a narrow picture, nothing fits beside a frame. */
function framesApart(parts: Part[]): Part[][] {
  const boxes = parts.filter(({ children }) => children.length === 0);
  return [...parts.filter((part) => !boxes.includes(part)).map((frame) => [frame]), ...(boxes[0] ? [boxes] : [])];
}

/** Puts each part in its tier's row, and wraps the rows that are too full or too wide. */
export function freshLayers(journey: readonly Part[], calls: readonly Call[], setting: Setting): Layer[] {
  const { metrics, maxWidth } = setting;
  const rowOf = (part: Part): number => TIERS[part.tier].row;
  const callsWithin = groupBy(calls, ({ from, to }) => (rowOf(from) === rowOf(to) ? rowOf(from) : -1));
  const rows = [...groupBy(journey, rowOf)]
    .sort(([a], [b]) => a - b)
    .map(([row, parts]) => {
      const capacity = capacityFor(parts.length, setting);
      const wrap = (count: number, most: number): Part[][] => wrapRow(parts, callsWithin.get(row) ?? [], count, most);
      return { row, parts, wrap, subRows: wrap(Math.ceil(parts.length / capacity), capacity) };
    });

  for (;;) {
    const lines = rows.flatMap((row) => row.subRows.map((parts) => ({ row, parts })));
    const widest = cheapest(lines, ({ parts }) => -widthOf(parts, metrics));
    if (!widest || widest.parts.length <= 2) break;
    if (widthOf(widest.parts, metrics) <= WIDEST_ASPECT * sum(lines, ({ parts }) => heightOf(parts, metrics))) break;
    const capacity = widest.parts.length - 1;
    widest.row.subRows = widest.row.wrap(Math.ceil(widest.row.parts.length / capacity), capacity);
  }

  return rows.flatMap(({ row, subRows }) =>
    subRows
      .flatMap((parts) => (widthOf(parts, metrics) > maxWidth ? framesApart(parts) : [parts]))
      .map((parts, subRow) => ({ row, subRow, parts })),
  );
}
