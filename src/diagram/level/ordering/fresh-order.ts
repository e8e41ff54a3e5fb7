import { groupBy } from '../../../model/collections';
import { clamp, median, sum } from '../../geometry';
import { isWall, type Column, type Port } from '../level';
import { swapCost } from './pair-cost';
import { rankAll, sift } from './sift';
import { gatherZones } from './zone-order';

/** Sifting compares every pair of columns, so small pictures get many attempts and huge ones a single round. */
const COMPARISONS = 1_000_000;
const MOST_ROUNDS = 6;
const MOST_ATTEMPTS = 16;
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

/** Pulls each layer in turn towards the median of what its parts talk to. Here `x` counts boxes, not pixels. */
function pullTogether(layers: Column[][], neighbours: ReadonlyMap<Column, Column[]>): void {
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

/** The first attempt starts from the journey; each later one from a shuffle that depends on its number alone. */
function startingOrder(layer: readonly Column[], attempt: number): Column[] {
  const lot = (index: number): number =>
    attempt === 0 ? index : (Math.sin(attempt * 97 + index * index * 31) * 1e4) % 1;
  return layer
    .map((column, index) => ({ column, lot: lot(index + layer.length) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ column }) => column);
}

/** Lower is better. It differs from the number of crossings by a factor and a constant. */
function tangleOf(order: readonly Column[]): number {
  return sum(order, (a) => -sum(order.slice(a.rank + 1), (b) => swapCost(a, b)));
}

/** Orders the columns from left to right, with few crossings. The parts among `columns` are in journey order. */
export function freshOrder(columns: readonly Column[]): Column[] {
  const parts = columns.filter(({ part }) => part);
  const layers = [...groupBy(parts, ({ first }) => first).values()].sort(([a], [b]) => a.first - b.first);
  const neighbours = new Map(columns.map((column) => [column, neighboursOf(column)]));
  const affordable = Math.floor(COMPARISONS / columns.length ** 2);
  const attempts = clamp(Math.floor(affordable / MOST_ROUNDS), 1, MOST_ATTEMPTS);
  const movable = columns.filter((column) => !isWall(column));
  let best = { order: [...columns], tangle: Infinity };

  for (let attempt = 0; attempt < attempts; attempt++) {
    pullTogether(
      layers.map((layer) => startingOrder(layer, attempt)),
      neighbours,
    );
    for (const lane of columns) {
      if (lane.kind === 'lane') lane.x = median((neighbours.get(lane) ?? []).map(({ x }) => x)) ?? 0;
    }
    const order = gatherZones(columns);
    rankAll(order);
    for (let round = clamp(affordable, 1, MOST_ROUNDS); round > 0; round--) {
      if (sum(movable, (column) => Number(sift(order, column))) === 0) break;
    }
    const tangle = attempts > 1 ? tangleOf(order) : 0;
    if (tangle < best.tangle - 0.01) best = { order, tangle };
  }
  rankAll(best.order);
  return best.order;
}
