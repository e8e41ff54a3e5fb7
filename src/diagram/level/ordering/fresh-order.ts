import { groupBy } from '../../../model/collections';
import { cheapest, clamp, median, sum } from '../../geometry';
import { isWall, type Column, type Port } from '../level';
import { swapCost } from './pair-cost';
import { rankAll, sift } from './sift';
import { gatherZones } from './zone-order';

/** Sifting compares every pair of columns, so small pictures get many attempts and huge ones a single round. */
const COMPARISONS = 1_000_000;
const MOST_ROUNDS = 6;
const MOST_ATTEMPTS = 20;
const SWEEPS = 4;

/** The parts at the far ends of a column's arrows, past any lane. */
export function neighboursOf(column: Column): Column[] {
  const across = ({ far }: Port): Column[] => {
    if (far.column.kind !== 'lane') return [far.column];
    return far.column[far.side === 'top' ? 'bottom' : 'top'].map((onward) => onward.far.column);
  };
  return [...column.top, ...column.bottom].flatMap(across);
}

function spread(layer: readonly Column[], centre: number): void {
  layer.forEach((column, index) => (column.x = centre + index - (layer.length - 1) / 2));
}

/** Hands a layer's positions out again, after sifting has changed its order. */
function respread(layer: Column[]): void {
  layer.sort((a, b) => a.rank - b.rank);
  spread(layer, sum(layer, ({ x }) => x) / layer.length);
}

/** Pulls each layer in turn towards the median of what its parts talk to. Here `x` counts boxes, not pixels. */
function pullTogether(layers: Column[][]): void {
  const neighbours = new Map(layers.flat().map((column) => [column, neighboursOf(column)]));
  for (const layer of layers) spread(layer, 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const layer of sweep % 2 === 0 ? layers : layers.toReversed()) {
      for (const column of layer) {
        const pulling = (neighbours.get(column) ?? []).filter(({ first }) => sweep > 0 || first < column.first);
        column.x = median(pulling.map(({ x }) => x)) ?? column.x;
      }
      layer.sort((a, b) => a.x - b.x);
      spread(layer, sum(layer, ({ x }) => x) / layer.length);
    }
  }
}

/** The first two attempts start from the journey; each later one from a shuffle that depends on its number alone. */
function startingOrder(layer: readonly Column[], attempt: number): Column[] {
  const lot = (index: number): number =>
    attempt < 2 ? index : (Math.sin(attempt * 97 + index * index * 31) * 1e4) % 1;
  return layer
    .map((column, index) => ({ column, lot: lot(index + layer.length) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ column }) => column);
}

/** The number of crossings, with the other costs of an order, but for a constant. */
export function tangleOf(order: readonly Column[]): number {
  // A crossing shows in two pairs of columns, and a swap's cost is a difference, which doubles it again.
  return sum(order, (a) => -sum(order.slice(a.rank + 1), (b) => swapCost(a, b))) / 4;
}

export function attemptsFor(columns: readonly Column[]): number {
  return clamp(Math.floor(COMPARISONS / MOST_ROUNDS / columns.length ** 2), 1, Math.min(MOST_ATTEMPTS, columns.length));
}

/** A lane starts out under its busier end, or on odd attempts midway. */
function startLane(lane: Column, attempt: number): void {
  const ends = neighboursOf(lane);
  const busier = cheapest(ends, ({ top, bottom }) => -top.length - bottom.length);
  lane.x = (attempt % 2 === 0 ? busier?.x : median(ends.map(({ x }) => x))) ?? 0;
}

/** Orders the columns from left to right, with few crossings. The parts among `columns` are in journey order. */
export function freshOrder(columns: readonly Column[], attempt: number): Column[] {
  const parts = columns.filter(({ part }) => part);
  const layers = [...groupBy(parts, ({ first }) => first).values()].sort(([a], [b]) => a.first - b.first);
  pullTogether(layers.map((layer) => startingOrder(layer, attempt)));
  for (const column of columns) if (column.kind === 'lane') startLane(column, attempt);

  const order = gatherZones(columns);
  rankAll(order);
  const movable = columns.filter((column) => !isWall(column));
  for (let round = clamp(Math.floor(COMPARISONS / columns.length ** 2), 1, MOST_ROUNDS); round > 0; round--) {
    if (sum(movable, (column) => Number(sift(order, column))) === 0) break;
    for (const layer of layers) respread(layer);
  }
  return order;
}
