import { groupBy } from '../../../model/collections';
import { sum } from '../../geometry';
import type { Part } from '../../view/parts';
import type { Call } from './journey';

/** Costs are in sub-rows that an arrow has to pass. */
const LEVEL_CALL = 5;
const UPWARD_CALL = 8;
const ZONE_STRETCH = 0.75;
const UNEVENNESS = 0.15;
const ROUNDS = 4;
/** Beyond this, trying every exchange takes longer than it is worth. */
const MOST_TO_EXCHANGE = 40;

/** The calls of one row. */
export interface RowCalls {
  within: Call[];
  /** For each part, its flows to the rows above less those to the rows below. */
  lift: ReadonlyMap<Part, number>;
}

/** Moves and exchanges parts between sub-rows while that shortens their arrows and evens the sub-rows out. */
export function settleSubRows(subRows: readonly Part[][], { within, lift }: RowCalls, capacity: number): Part[][] {
  const parts = subRows.flat();
  const depths = new Map(subRows.flatMap((subRow, depth) => subRow.map((part) => [part, depth] as const)));
  const sizes = subRows.map(({ length }) => length);
  const [outgoing, incoming] = [groupBy(within, ({ from }) => from), groupBy(within, ({ to }) => to)];
  const zones = groupBy(parts, ({ node }) => node.zone);
  const depthOf = (part: Part): number => depths.get(part) ?? 0;

  function callCost({ from, to }: Call): number {
    const drop = depthOf(to) - depthOf(from);
    return drop > 0 ? drop : drop === 0 ? LEVEL_CALL : UPWARD_CALL - drop;
  }

  function costOf(part: Part): number {
    const calls = sum(outgoing.get(part) ?? [], callCost) + sum(incoming.get(part) ?? [], callCost);
    const mates = part.node.zone === undefined ? [] : (zones.get(part.node.zone) ?? []);
    const stretch = sum(mates, (mate) => Math.abs(depthOf(mate) - depthOf(part)) / mates.length);
    return (
      calls +
      2 * ZONE_STRETCH * stretch +
      (lift.get(part) ?? 0) * depthOf(part) +
      2 * UNEVENNESS * (sizes[depthOf(part)] ?? 0)
    );
  }

  /** Returns what the move costs. */
  function move(part: Part, depth: number): number {
    const [before, home] = [costOf(part), depthOf(part)];
    sizes[home] = (sizes[home] ?? 0) - 1;
    sizes[depth] = (sizes[depth] ?? 0) + 1;
    depths.set(part, depth);
    return costOf(part) - before;
  }

  function tryMoves(...moves: [Part, number][]): void {
    const homes = moves.map(([part]): [Part, number] => [part, depthOf(part)]);
    if (sum(moves, (each) => move(...each)) > -0.01) for (const each of homes) move(...each);
  }

  for (let round = 0; round < ROUNDS; round++) {
    for (const part of parts) {
      for (const [depth, size] of sizes.entries()) if (size > 0 && size < capacity) tryMoves([part, depth]);
      if (parts.length > MOST_TO_EXCHANGE) continue;
      for (const other of parts) {
        if (depthOf(other) > depthOf(part)) tryMoves([part, depthOf(other)], [other, depthOf(part)]);
      }
    }
  }
  return [...groupBy(parts, depthOf)].sort(([a], [b]) => a - b).map(([, subRow]) => subRow);
}
