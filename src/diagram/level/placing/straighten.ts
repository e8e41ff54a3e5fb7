import { clamp, sum } from '../../geometry';
import { PORT_INSET } from '../../metrics';
import { isWall, type Column, type Port } from '../level';
import type { Spacing } from './spacing';

/** Costs are in pixels of arrow. */
const TWO_BENDS = 160;
const OFF_CENTRE = 56;
const UNEVEN_GAP = 32;
const WIDE_GAP = 0.5;
/** A run of this length costs double, which centres a box over its children. */
const LONG_RUN = 2400;
const MOST_PUSHED = 24;
const MOST_ROUNDS = 4;
/** Divided by the number of columns, it gives the rounds. */
const EFFORT = 400;

type Allowed = (column: Column, x: number) => boolean;

/** A box's own ports can still slide, so what should line up with the far end is its axis. */
function anchorOf({ column, fixed, offset }: Port): number {
  return fixed || column.inner ? column.x + offset : column.x;
}

function playOf({ column, fixed }: Port): number {
  return fixed || column.inner ? 0 : column.left - PORT_INSET;
}

function hopCost(port: Port): number {
  const { far } = port;
  const run = Math.abs(port.column.x + port.offset - far.column.x - far.offset);
  const length = run + (run * run) / LONG_RUN;
  if (far.side === port.side) return length;
  const misfit = Math.abs(anchorOf(port) - anchorOf(far));
  if (misfit === 0) return 0;
  if (run === 0) return OFF_CENTRE / 2;
  return length + (misfit <= (playOf(port) + playOf(far)) / (port.fixed || far.fixed ? 1 : 2) ? OFF_CENTRE : TWO_BENDS);
}

/** The cost of everything that depends on where the `moving` columns are, each thing counted once. */
function costAround(moving: ReadonlyMap<Column, number>, { before, after }: Spacing): number {
  let cost = 0;
  for (const column of moving.keys()) {
    for (const side of [column.top, column.bottom]) {
      for (const port of side) cost += (port.weight * hopCost(port)) / (moving.has(port.far.column) ? 2 : 1);
    }
    for (const spacers of [before[column.rank], after[column.rank]]) {
      for (const { left, right, distance } of spacers ?? []) {
        const surplus = right.x - left.x - distance;
        if (surplus === 0 || !left.part || !right.part) continue;
        cost += (UNEVEN_GAP + WIDE_GAP * surplus) / (moving.has(left) && moving.has(right) ? 2 : 1);
      }
    }
  }
  return cost;
}

/** Where the `starters`, and all that they push, end up; undefined if that is too many or not allowed. */
function planShift(
  starters: Column[],
  by: number,
  spacing: Spacing,
  allowed: Allowed,
): Map<Column, number> | undefined {
  const plan = new Map(starters.map((column) => [column, column.x + by]));
  const queue = [...starters];
  for (const column of queue) {
    const x = plan.get(column) ?? column.x;
    if (!allowed(column, x) || queue.length > MOST_PUSHED) return undefined;
    for (const { left, right, distance } of (by > 0 ? spacing.after : spacing.before)[column.rank] ?? []) {
      const [next, needed] = by > 0 ? [right, x + distance] : [left, x - distance];
      if ((needed - (plan.get(next) ?? next.x)) * by <= 0) continue;
      plan.set(next, needed);
      queue.push(next);
    }
  }
  return plan;
}

function swapPlaces(plan: Map<Column, number>): void {
  for (const [column, x] of plan) {
    plan.set(column, column.x);
    column.x = x;
  }
}

/** The columns that are lined up with `column`, directly or through others, short of `target`. */
function linedUpWith(column: Column, target: Column): Column[] {
  const group = new Set([column]);
  for (const member of group) {
    if (group.size > MOST_PUSHED) break;
    for (const port of [...member.top, ...member.bottom]) {
      if (port.far.column !== target && hopCost(port) <= OFF_CENTRE / 2) group.add(port.far.column);
    }
  }
  return [...group];
}

/** Tries to line a column up with each of its neighbours, alone or with its followers, and keeps what pays. */
function improve(column: Column, spacing: Spacing, allowed: Allowed): boolean {
  let improved = false;
  function attempt(starters: Column[], by: number): void {
    const plan = by === 0 || !Number.isFinite(by) ? undefined : planShift(starters, by, spacing, allowed);
    if (!plan) return;
    const before = costAround(plan, spacing);
    swapPlaces(plan);
    if (costAround(plan, spacing) < before - 1) improved = true;
    else swapPlaces(plan);
  }

  for (const port of [...column.top, ...column.bottom]) {
    const { far } = port;
    if (far.side === port.side || hopCost(port) === 0) continue;
    attempt([column], anchorOf(far) - anchorOf(port));
    if (port.fixed !== far.fixed) attempt([column], far.column.x + far.offset - column.x - port.offset);
    const group = linedUpWith(column, far.column);
    if (group.length > 1) attempt(group, anchorOf(far) - anchorOf(port));
  }
  if (!column.part) return improved;
  for (const { left, right, distance } of spacing.before[column.rank] ?? []) {
    if (left.part) attempt([column], left.x + distance - right.x);
  }
  for (const { left, right, distance } of spacing.after[column.rank] ?? []) {
    if (right.part) attempt([column], right.x - distance - left.x);
  }
  return improved;
}

/** A local search for straight arrows and even gaps. */
export function straighten(spacing: Spacing, columns: readonly Column[], allowed: Allowed): void {
  const movable = columns.filter((column) => !isWall(column));
  for (let round = clamp(Math.floor(EFFORT / movable.length), 1, MOST_ROUNDS); round > 0; round--) {
    if (sum(movable, (column) => Number(improve(column, spacing, allowed))) === 0) return;
  }
}
