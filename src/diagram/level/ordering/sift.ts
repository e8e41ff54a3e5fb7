import type { Column } from '../graph';
import { swapCost } from './pair-cost';

const NEGLIGIBLE = 1e-6;

export function rankAll(order: readonly Column[]): void {
  order.forEach((column, rank) => (column.rank = rank));
}

export function moveTo(order: Column[], column: Column, rank: number): void {
  const step = Math.sign(rank - column.rank);
  for (let at = column.rank; at !== rank; at += step) {
    const other = (order[at] = order[at + step] as Column);
    other.rank = at;
  }
  order[rank] = column;
  column.rank = rank;
}

/** The rank of the next column that shares a layer with this one, or -1. The layout spends most of its time here. */
function nextRival(order: readonly Column[], { first, last }: Column, from: number, step: number): number {
  for (let rank = from + step; rank >= 0 && rank < order.length; rank += step) {
    const other = order[rank] as Column;
    if (Math.max(first, other.first) <= Math.min(last, other.last)) return rank;
  }
  return -1;
}

export interface Search {
  /** The zone that the column starts in. */
  zone: string | undefined;
  /** The search turns back when it is this much worse off than at the best place so far. */
  patience: number;
  /** Never negative. */
  extraCostAt: (rank: number) => number;
}

/** Moves one column to its cheapest place among the others; a part ends up inside its zone and outside all others. */
export function sift(order: Column[], column: Column, { zone: startZone, patience, extraCostAt }: Search): void {
  const home = column.rank;
  let best = home;
  let least = column.part && startZone !== column.zone ? Infinity : extraCostAt(home);
  for (let step = -1; step <= 1; step += 2) {
    let cost = 0;
    let zone = startZone;
    for (let rank = nextRival(order, column, home, step); rank >= 0; rank = nextRival(order, column, rank, step)) {
      const other = order[rank] as Column;
      cost += step * swapCost(column, other);
      if (cost >= least + patience) break;
      if (other.kind === 'left wall') zone = step > 0 ? other.zone : undefined;
      else if (other.kind === 'right wall') zone = step < 0 ? other.zone : undefined;
      if (cost >= least || (column.part && zone !== column.zone)) continue;
      const total = cost + extraCostAt(rank);
      if (total >= least - NEGLIGIBLE) continue;
      best = rank;
      least = total;
    }
  }
  moveTo(order, column, best);
}
