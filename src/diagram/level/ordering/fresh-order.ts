import { isWall, type Column } from '../graph';
import { isRuled } from './convention';
import { createDice } from './dice';
import { guessPositions } from './first-guess';
import { swapCost } from './pair-cost';
import { moveTo, rankAll, sift } from './sift';
import { gatherZones } from './zone-order';

/** For each round, the crossings that a move may cost by chance. Early moves for the worse get out of dead ends. */
const LENIENCES = [2, 1.25, 0.75, 0.25, 0];
/** In crossings. */
const PATIENCE = 12;

/** What an order costs, in crossings, beyond what the same columns cost as they are listed in `baseline`. */
export function tangleOf(order: readonly Column[], baseline: readonly Column[]): number {
  const current = [...baseline];
  rankAll(current);
  let tangle = 0;
  order.forEach((column, rank) => {
    for (let at = column.rank - 1; at >= rank; at--) tangle -= swapCost(column, current[at] as Column);
    moveTo(current, column, rank);
  });
  return tangle;
}

/** Orders the columns from left to right, with few crossings. The first attempt starts from the journey. */
export function freshOrder(columns: readonly Column[], attempt: number): Column[] {
  const dice = createDice(attempt);
  guessPositions(columns, attempt > 0 ? dice : undefined);
  const order = gatherZones(columns);
  rankAll(order);
  const movable = columns.filter((column) => !isWall(column));
  for (const lenience of LENIENCES) {
    const extraCostAt = (): number => lenience * dice();
    for (const column of movable) {
      sift(order, column, { zone: column.zone, patience: isRuled(column) ? Infinity : PATIENCE, extraCostAt });
    }
  }
  return order;
}
