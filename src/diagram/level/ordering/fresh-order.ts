import { groupBy } from '../../../model/collections';
import { clamp, sum } from '../../geometry';
import { isWall, type Column } from '../level';
import { isRuled } from './convention';
import { swapCost } from './pair-cost';
import { rankAll, sift } from './sift';
import { sweep } from './sweep';
import { gatherZones } from './zone-order';

/** Small pictures get many attempts and large ones a single one: this, divided by the square of the columns. */
const EFFORT = 40_000;
const MOST_ATTEMPTS = 20;
const SWEEPS = 5;
const MOST_ROUNDS = 4;
/** In crossings. */
const PATIENCE = 12;

export function attemptsFor(columns: readonly Column[]): number {
  return clamp(Math.floor(EFFORT / columns.length ** 2), 1, Math.min(MOST_ATTEMPTS, columns.length));
}

/** Between 0 and 1, and without pattern, but the same each time. */
function lotOf(attempt: number, index: number): number {
  return Math.abs(Math.sin(attempt * 97 + index * index * 31) * 1e4) % 1;
}

/** The first two attempts start from the journey, and each later one from a shuffle. */
function start(columns: readonly Column[], attempt: number): void {
  for (const layer of groupBy(columns, ({ first }) => first).values()) {
    layer.forEach((column, index) => {
      column.x =
        columns.length * (attempt < 2 ? (index + 0.5) / layer.length : lotOf(attempt, index + column.first * 50));
    });
  }
}

/** The number of crossings, with the other costs of an order, but for a constant. */
export function tangleOf(order: readonly Column[]): number {
  // A crossing shows in two pairs of columns, and a swap's cost is a difference, which doubles it again.
  return sum(order, (a) => -sum(order.slice(a.rank + 1), (b) => swapCost(a, b))) / 4;
}

/** Orders the columns from left to right, with few crossings. The parts among `columns` are in journey order. */
export function freshOrder(columns: readonly Column[], attempt: number): Column[] {
  const movable = columns.filter((column) => !isWall(column));
  start(movable, attempt);
  for (let count = 0; count < SWEEPS + (attempt % 2); count++) sweep(movable, count % 2 === 0 ? 'top' : 'bottom');

  const order = gatherZones(columns);
  rankAll(order);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const moves = sum(movable, (column) => {
      const patience = isRuled(column) ? Infinity : PATIENCE;
      return Number(sift(order, column, { zone: column.zone, patience }));
    });
    if (moves === 0) break;
  }
  return order;
}
