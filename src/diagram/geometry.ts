import { pairsOf } from './arithmetic';
import type { Point, Rect } from './scene';

export const GRID = 8;

export function snap(value: number): number {
  // Adding zero turns -0 into 0, which is what JSON would give back.
  return Math.round(value / GRID) * GRID + 0;
}

export function snapUp(value: number, step = GRID): number {
  return Math.ceil(value / step) * step;
}

export function moved<T extends Point>(point: T, by: Point): T {
  return { ...point, x: point.x + by.x, y: point.y + by.y };
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Touching is not overlapping. A rectangle without width or height, such as an arrow's run, can overlap another. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Rect, inner: Rect): boolean {
  const fitsAcross = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return fitsAcross && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

export function hullOf(shapes: readonly (Point & Partial<Rect>)[]): Rect {
  if (shapes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of shapes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function runsOf(points: readonly Point[]): Rect[] {
  return pairsOf(points).map(([a, b]) => ({
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  }));
}

/** Drops the points that are not corners. */
export function cornersOf(points: readonly Point[]): Point[] {
  const corners: Point[] = [];
  for (const point of points) {
    const [before, last] = [corners.at(-2), corners.at(-1)];
    if (last?.x === point.x && last.y === point.y) continue;
    if (before && last && (before.x === point.x ? last.x === point.x : before.y === point.y && last.y === point.y)) {
      corners.pop();
    }
    corners.push(point);
  }
  return corners;
}

/** The path of a reply: one grid step beside its request, and the other way round. */
export function besideAndBack(points: readonly Point[]): Point[] {
  const shifts = pairsOf(points).map(([a, b]) => ({ x: GRID * Math.sign(b.y - a.y), y: GRID * Math.sign(a.x - b.x) }));
  const still = { x: 0, y: 0 };
  return points
    .map((point, index) => moved(moved(point, shifts[index - 1] ?? still), shifts[index] ?? still))
    .reverse();
}
