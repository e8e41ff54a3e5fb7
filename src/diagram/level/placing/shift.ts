import { isWall, type Column, type Port } from '../graph';
import { gapCost, hopCost } from './looks';
import type { Spacer, Spacing } from './spacing';

/** The columns as a search moves them about. */
export interface Floor extends Spacing {
  /** By rank, the `x` of each column before the shift that is being tried. */
  homes: Float64Array;
  /** By rank, the least and the greatest `x` that each column may take. */
  lows: Float64Array;
  highs: Float64Array;
  /** The most columns that one shift may move. */
  mostMoved: number;
}

/** Moves a column, and all that it pushes, and adds them to `moved`. False if that is too many or too far. */
function push(floor: Floor, column: Column, x: number, moved: Column[]): boolean {
  const { rank } = column;
  if (x < (floor.lows[rank] ?? x) || x > (floor.highs[rank] ?? x)) return false;
  if (column.x === floor.homes[rank] && moved.push(column) > floor.mostMoved) return false;
  const isRightwards = x > column.x;
  column.x = x;
  for (const { left, right, distance } of (isRightwards ? floor.after : floor.before)[rank] ?? []) {
    if (right.x - left.x >= distance) continue;
    if (!push(floor, isRightwards ? right : left, isRightwards ? x + distance : x - distance, moved)) return false;
  }
  return true;
}

function shiftOf({ x, rank }: Column, homes: Float64Array): number {
  return x - (homes[rank] ?? x);
}

/** What lies between two moved columns is counted from both, so each counts half. */
function shareOf(otherShift: number): number {
  return otherShift === 0 ? 1 : 0.5;
}

function changeOfHops(ports: readonly Port[], homes: Float64Array): number {
  let change = 0;
  for (const port of ports) {
    const farShift = shiftOf(port.far.column, homes);
    const stretch = farShift - shiftOf(port.column, homes);
    if (stretch === 0) continue;
    const apart = port.far.column.x - port.column.x;
    change += shareOf(farShift) * port.weight * (hopCost(port, apart) - hopCost(port, apart - stretch));
  }
  return change;
}

function changeOfGaps(column: Column, spacers: readonly Spacer[], homes: Float64Array): number {
  let change = 0;
  for (const { left, right, distance } of spacers) {
    if (!left.part || !right.part) continue;
    const surplus = right.x - left.x - distance;
    const stretch = shiftOf(right, homes) - shiftOf(left, homes);
    change += shareOf(shiftOf(left === column ? right : left, homes)) * (gapCost(surplus) - gapCost(surplus - stretch));
  }
  return change;
}

/** A moved column's share in the change of cost. */
function changeAround(column: Column, { homes, before, after }: Floor): number {
  // Walls start out tight, so one that is pushed makes its zone wider.
  if (isWall(column)) return Math.abs(shiftOf(column, homes));
  const hops = changeOfHops(column.top, homes) + changeOfHops(column.bottom, homes);
  if (!column.part) return hops;
  return (
    hops +
    changeOfGaps(column, before[column.rank] ?? [], homes) +
    changeOfGaps(column, after[column.rank] ?? [], homes)
  );
}

/** Shifts some columns, pushing others along, and takes it all back unless the picture gains. */
export function tryShift(floor: Floor, starters: readonly Column[], by: number): boolean {
  if (by === 0) return false;
  const { homes } = floor;
  const moved: Column[] = [];
  const fits = starters.every((column) => {
    const x = (homes[column.rank] ?? 0) + by;
    return (x - column.x) * by <= 0 || push(floor, column, x, moved);
  });
  let change = 0;
  if (fits) for (const column of moved) change += changeAround(column, floor);
  const gains = change < -1;
  for (const column of moved) {
    if (gains) homes[column.rank] = column.x;
    else column.x = homes[column.rank] ?? 0;
  }
  return gains;
}
