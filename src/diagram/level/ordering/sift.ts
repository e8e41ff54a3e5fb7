import { shareLayer, type Column } from '../level';
import { swapCost } from './pair-cost';

const NEGLIGIBLE = 1e-6;

export function rankAll(order: readonly Column[]): void {
  order.forEach((column, rank) => (column.rank = rank));
}

/** Moves one column to its cheapest place among the others; a part stays inside its zone and outside all others. */
export function sift(order: Column[], column: Column, extraCostAt?: (index: number) => number): boolean {
  const home = column.rank;
  let [index, cost] = [0, 0];
  let [best, least] = [home, Infinity];
  let zone: string | undefined;

  function consider(): void {
    if (column.part && zone !== column.zone) return;
    const total = cost + (extraCostAt?.(index) ?? 0) - (index === home ? 2 * NEGLIGIBLE : 0);
    if (total < least - NEGLIGIBLE) [best, least] = [index, total];
  }

  consider();
  for (const other of order) {
    if (other === column) continue;
    index += 1;
    if (shareLayer(column, other)) {
      cost += swapCost(column, other);
      if (other.kind === 'left wall') zone = other.zone;
      else if (other.kind === 'right wall') zone = undefined;
    }
    consider();
  }
  if (best === home) return false;
  order.splice(home, 1);
  order.splice(best, 0, column);
  rankAll(order);
  return true;
}
