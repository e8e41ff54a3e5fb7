import { clamp } from '../../arithmetic';
import { isWall, portX, type Column, type Port } from '../graph';
import { anchorOf, hopCost, isLinedUp, shortfallOf } from './looks';
import { tryShift, type Floor } from './shift';
import { positionsOf, type Spacing } from './spacing';

const MOST_ROUNDS = 4;
/** Divided by the number of columns, it gives the rounds. */
const EFFORT = 400;
/** For each round that the picture can afford. */
const MOVED_A_ROUND = 8;

/** The columns that are lined up with `column`, directly or through others, short of `target`. */
function linedUpWith(column: Column, target: Column, most: number): Column[] {
  const group = [column];
  const join = (port: Port): void => {
    const next = port.far.column;
    if (next !== target && isLinedUp(port) && !group.includes(next)) group.push(next);
  };
  for (const member of group) {
    if (group.length > most) break;
    member.top.forEach(join);
    member.bottom.forEach(join);
  }
  return group;
}

/** Tries the shifts that would make one hop straight, the best looking first, alone and with the column's followers. */
function lineUp(port: Port, floor: Floor): boolean {
  const { column, far } = port;
  const apart = far.column.x - column.x;
  if (port.turnsBack || hopCost(port, apart) === 0) return false;
  const shifts = new Set([apart + anchorOf(far) - anchorOf(port), portX(far) - portX(port), shortfallOf(port, apart)]);
  const group = linedUpWith(column, far.column, floor.mostMoved);
  for (const by of shifts) {
    if (group.length > 1 && tryShift(floor, group, by)) return true;
    if (tryShift(floor, [column], by)) return true;
  }
  return false;
}

/** Tries to bring a box to the usual distance from the boxes on either side. */
function closeUp(column: Column, floor: Floor): boolean {
  const spacers = [...(floor.before[column.rank] ?? []), ...(floor.after[column.rank] ?? [])];
  return spacers.some(({ left, right, distance }) => {
    const surplus = left.part && right.part ? right.x - left.x - distance : 0;
    return tryShift(floor, [column], column === left ? surplus : -surplus);
  });
}

/** A local search for straight arrows and even gaps, in which each column stays between its low and its high. */
export function straighten(
  spacing: Spacing,
  columns: readonly Column[],
  lows: Float64Array,
  highs: Float64Array,
): void {
  const movable = columns.filter((column) => !isWall(column));
  const rounds = clamp(Math.floor(EFFORT / movable.length), 1, MOST_ROUNDS);
  const { order, spacers, before, after } = spacing;
  const floor = {
    order,
    spacers,
    before,
    after,
    homes: positionsOf(order, ({ x }) => x),
    lows,
    highs,
    mostMoved: rounds * MOVED_A_ROUND,
  };
  for (let round = 0, gains = 1; round < rounds && gains > 0; round++) {
    gains = 0;
    for (const column of movable) {
      for (const port of column.top) gains += Number(lineUp(port, floor));
      for (const port of column.bottom) gains += Number(lineUp(port, floor));
      if (column.part) gains += Number(closeUp(column, floor));
    }
  }
}
