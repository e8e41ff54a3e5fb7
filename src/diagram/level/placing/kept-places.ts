import { cheapest, clamp, GRID, snap, sum } from '../../geometry';
import { isWall, type Column } from '../level';
import { pushedApart, pushedLeft, pushedRight, slackOf, tightenWalls, type Spacing } from './spacing';
import { straighten } from './straighten';

/** Moving a box at all costs as much as moving it this many pixels further. */
const DISTURBANCE = 100;

/** Makes room for the newcomers by pushing as few old boxes as it can, and as little. */
export function placeKept(spacing: Spacing, isOld: (column: Column) => boolean): void {
  const { order } = spacing;
  const holdsStill = (column: Column): boolean => isOld(column) && !isWall(column);
  // Only the old columns have a say; far wishes let the others be pushed up against them.
  const away = 2 * Math.max(...order.map(({ x, left, right }) => Math.abs(x) + left + right)) + sum(order, reachOf);
  const [rightwards, leftwards] = [
    pushedRight(spacing, (column) => (holdsStill(column) ? column.x : -away)),
    pushedLeft(spacing, (column) => (holdsStill(column) ? column.x : away)),
  ];
  const shared = pushedApart(spacing, ({ x }) => x).map((x) => Math.floor(x / GRID) * GRID);
  const upheaval = (xs: number[]): number =>
    sum(order, (column) => {
      const distance = column.part && isOld(column) ? Math.abs((xs[column.rank] ?? 0) - column.x) : 0;
      return distance && distance + DISTURBANCE * (distance < column.left + column.right ? 1 : 4);
    });
  const xs = cheapest([rightwards, leftwards, shared], upheaval) ?? shared;
  const wishes = order.map(({ x }) => snap(x));
  for (const column of order) column.x = xs[column.rank] ?? 0;

  const loose = order.filter((column) => !holdsStill(column));
  for (const column of [...loose, ...loose.toReversed(), ...loose]) {
    const outwards = column.kind === 'left wall' ? -away : away;
    column.x = clamp(isWall(column) ? outwards : (wishes[column.rank] ?? 0), ...slackOf(spacing, column));
  }
  straighten(spacing, loose, (column) => !holdsStill(column));
  tightenWalls(spacing);
}

function reachOf({ left, right }: Column): number {
  return left + right + DISTURBANCE;
}
