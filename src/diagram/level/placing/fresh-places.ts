import { clamp, GRID, snap, snapUp } from '../../geometry';
import { portX, type Column } from '../level';
import { pushedApart, pushedLeft, pushedRight, tightenWalls, type Spacing } from './spacing';
import { straighten } from './straighten';

const STEPS = 24;
/** How much wider than its tightest packing the picture may get for the sake of straight arrows. */
const ELBOW_ROOM = 1.25;
/** Keeps groups that have no arrows between them together. Its unit is the pull of one arrow. */
const PULL_TO_MIDDLE = 0.1;

/** Where the column's arrows pull it. */
function wishOf(column: Column): number {
  let [total, weight] = [0, PULL_TO_MIDDLE];
  for (const side of [column.top, column.bottom]) {
    for (const port of side) {
      total += port.weight * (portX(port.far) - port.offset);
      weight += port.weight;
    }
  }
  return column.part || column.kind === 'lane' ? (total + column.x) / (weight + 1) : column.x;
}

/** Gives each column its `x`: balanced over its neighbours first, then lined up with them where that is cheap. */
export function placeFresh(spacing: Spacing, maxWidth: number): void {
  const { order } = spacing;
  const packed = pushedRight(spacing, ({ left }) => left);
  const narrowest = Math.max(...order.map(({ rank, right }) => (packed[rank] ?? 0) + right));
  const width = Math.max(narrowest, Math.min(snapUp(narrowest * ELBOW_ROOM), Math.floor(maxWidth / GRID) * GRID));
  const start = -snapUp(width / 2);
  const lows = packed.map((x) => start + x);
  const highs = pushedLeft(spacing, ({ right }) => start + width - right);
  const within = ({ rank }: Column, x: number): number => clamp(x, lows[rank] ?? x, highs[rank] ?? x);

  for (const column of order) column.x = ((lows[column.rank] ?? 0) + (highs[column.rank] ?? 0)) / 2;
  for (let step = 0; step < STEPS; step++) {
    const xs = pushedApart(spacing, (column) => within(column, wishOf(column)));
    for (const column of order) column.x = xs[column.rank] ?? 0;
    tightenWalls(spacing);
  }
  const snapped = pushedRight(spacing, ({ x }) => snap(x));
  for (const column of order) column.x = snapped[column.rank] ?? 0;
  straighten(spacing, order, (column, x) => within(column, x) === x);
  tightenWalls(spacing);
}
