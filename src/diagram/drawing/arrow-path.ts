import type { Path } from 'd3-path';
import { line, type CurveFactory } from 'd3-shape';
import type { Point } from '../scene';

const CORNER_RADIUS = 8;
const HEAD_LENGTH = 8;
const HEAD_HALF_WIDTH = 3.5;

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Straight runs, joined by corners that are as round as the shorter run allows. */
const roundedCorners: CurveFactory = (target) => {
  const context = target as Path;
  let points: Point[] = [];
  const draw = (point: Point, index: number): void => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return context.moveTo(point.x, point.y);
    if (!after) return context.lineTo(point.x, point.y);
    const radius = Math.min(CORNER_RADIUS, distance(before, point) / 2, distance(point, after) / 2);
    const [entry, exit] = [towards(point, before, radius), towards(point, after, radius)];
    context.lineTo(entry.x, entry.y);
    context.quadraticCurveTo(point.x, point.y, exit.x, exit.y);
  };
  return {
    areaStart: () => undefined,
    areaEnd: () => undefined,
    lineStart: () => (points = []),
    point: (x, y) => points.push({ x, y }),
    lineEnd: () => points.forEach(draw),
  };
};

const drawShaft = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(roundedCorners);

/** SVG path data: the `shaft` to stroke, which stops inside the `head` to fill, so that the tip stays sharp. */
export function arrowPath(points: readonly Point[]): { shaft: string; head: string } {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return { shaft: '', head: '' };
  const base = towards(tip, before, HEAD_LENGTH);
  const spread = HEAD_HALF_WIDTH / HEAD_LENGTH;
  const [dx, dy] = [(tip.y - base.y) * spread, (base.x - tip.x) * spread];
  return {
    shaft: drawShaft([...points.slice(0, -1), towards(tip, before, HEAD_LENGTH / 2)]) ?? '',
    head: `M${tip.x} ${tip.y}L${base.x + dx} ${base.y + dy}L${base.x - dx} ${base.y - dy}z`,
  };
}
