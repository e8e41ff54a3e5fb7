import { GRID } from '../../geometry';
import { ZONE_PADDING, type Metrics } from '../../metrics';
import { isWall, type Column } from '../level';

/** `right.x` must exceed `left.x` by `distance` or more. */
export interface Spacer {
  left: Column;
  right: Column;
  distance: number;
}

/** The spacers on either side of each column, by rank. */
export interface Spacing {
  order: Column[];
  before: Spacer[][];
  after: Spacer[][];
}

function gapBetween(left: Column, right: Column, metrics: Metrics, tight: boolean): number {
  const lanes = Number(left.kind === 'lane') + Number(right.kind === 'lane');
  if (isWall(left) || isWall(right)) return lanes > 0 ? metrics.laneGap : ZONE_PADDING;
  if (lanes === 2) return tight ? GRID : metrics.laneGap;
  const easy = lanes === 1 ? metrics.laneClearance : metrics.boxGap;
  return tight ? Math.min(easy, lanes === 1 ? 2 * GRID : 4 * GRID) : easy;
}

/** The distance between two axes when a newcomer has to squeeze in. */
export function leastDistance(left: Column, right: Column, metrics: Metrics): number {
  return left.right + gapBetween(left, right, metrics, true) + right.left;
}

export function easyDistance(left: Column, right: Column, metrics: Metrics): number {
  return left.right + gapBetween(left, right, metrics, false) + right.left;
}

/**
 * Keeps apart the columns that are neighbours on some layer. Parts and walls are also spaced from each other
 * directly, whatever lanes run between them.
 */
export function spacingOf(order: Column[], distanceOf: (left: Column, right: Column) => number): Spacing {
  const spacing: Spacing = { order, before: order.map(() => []), after: order.map(() => []) };
  const lastAny: (Column | undefined)[] = [];
  const lastSolid: (Column | undefined)[] = [];
  for (const right of order) {
    const lefts = new Set<Column | undefined>();
    for (let layer = right.first; layer <= right.last; layer++) {
      lefts.add(lastAny[layer]);
      lastAny[layer] = right;
      if (right.kind === 'lane') continue;
      lefts.add(lastSolid[layer]);
      lastSolid[layer] = right;
    }
    for (const left of lefts) {
      if (!left) continue;
      const spacer = { left, right, distance: distanceOf(left, right) };
      spacing.before[right.rank]?.push(spacer);
      spacing.after[left.rank]?.push(spacer);
    }
  }
  return spacing;
}

/** The nearest positions, by rank, that respect the spacers when columns may only give way to the right. */
export function pushedRight({ order, before }: Spacing, wishOf: (column: Column) => number): number[] {
  const xs: number[] = [];
  for (const column of order) {
    let x = wishOf(column);
    for (const { left, distance } of before[column.rank] ?? []) x = Math.max(x, (xs[left.rank] ?? 0) + distance);
    xs.push(x);
  }
  return xs;
}

export function pushedLeft({ order, after }: Spacing, wishOf: (column: Column) => number): number[] {
  const xs = order.map(wishOf);
  for (let rank = order.length - 1; rank >= 0; rank--) {
    for (const { right, distance } of after[rank] ?? []) {
      xs[rank] = Math.min(xs[rank] ?? 0, (xs[right.rank] ?? 0) - distance);
    }
  }
  return xs;
}

/** Both ways respect the spacers, so their average does too, and it shares the pushing fairly. */
export function pushedApart(spacing: Spacing, wishOf: (column: Column) => number): number[] {
  const wishes = spacing.order.map(wishOf);
  const wished = ({ rank }: Column): number => wishes[rank] ?? 0;
  const left = pushedLeft(spacing, wished);
  return pushedRight(spacing, wished).map((x, rank) => (x + (left[rank] ?? 0)) / 2);
}

/** How far a column can go each way without pushing another. */
function slackOf({ before, after }: Spacing, { rank }: Column): [number, number] {
  return [
    Math.max(...(before[rank] ?? []).map(({ left, distance }) => left.x + distance)),
    Math.min(...(after[rank] ?? []).map(({ right, distance }) => right.x - distance)),
  ];
}

/** Draws each zone's walls in as close to its contents as they may be. */
export function tightenWalls(spacing: Spacing): void {
  for (const column of spacing.order) {
    if (isWall(column)) column.x = slackOf(spacing, column)[column.kind === 'left wall' ? 1 : 0];
  }
}
