import { isWall, type Column, type Port } from '../level';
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

/** The change in cost since the columns left home. What lies between two moved columns is counted half by each. */
function changeAround(column: Column, { homes, before, after }: Floor): number {
  const homeOf = ({ rank }: Column): number => homes[rank] ?? 0;
  const shareOf = (other: Column): number => (other.x === homeOf(other) ? 1 : 0.5);
  const hopChange = (port: Port): number => {
    const other = port.far.column;
    const change = hopCost(port, other.x - column.x) - hopCost(port, homeOf(other) - homeOf(column));
    return port.weight * change * shareOf(other);
  };
  const gapChange = (spacer: Spacer): number => {
    const { left, right } = spacer;
    const change = gapCost(spacer, right.x - left.x) - gapCost(spacer, homeOf(right) - homeOf(left));
    return change * shareOf(left === column ? right : left);
  };
  // Walls start out tight, so one that is pushed makes its zone wider.
  let change = isWall(column) ? Math.abs(column.x - homeOf(column)) : 0;
  for (const port of column.top) change += hopChange(port);
  for (const port of column.bottom) change += hopChange(port);
  if (!column.part) return change;
  for (const spacer of before[column.rank] ?? []) change += gapChange(spacer);
  for (const spacer of after[column.rank] ?? []) change += gapChange(spacer);
  return change;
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
