import { cheapest } from '../../src/diagram/arithmetic';
import type { Box, Point } from '../../src/diagram/scene';
import { isFrame } from './drawn';

/** Rows count for far more than columns: left and right keep to the row, and up and down skip none. */
const ROW_COST = 100;

function centreOf(part: Box): Point {
  const { x, y, width, height } = isFrame(part) ? part.panel : part;
  return { x: x + width / 2, y: y + height / 2 };
}

export function nearestPart(parts: readonly Box[], spot: Point): Box | undefined {
  return cheapest(parts, (part) => Math.hypot(centreOf(part).x - spot.x, centreOf(part).y - spot.y));
}

/** The part that an arrow key leads to. `direction` is a unit step along one axis. */
export function nextPart(parts: readonly Box[], from: Box, direction: Point): Box | undefined {
  const start = centreOf(from);
  const ways = parts.map((part) => {
    const { x, y } = centreOf(part);
    const [dx, dy] = [x - start.x, y - start.y];
    return { part, ahead: dx * direction.x + dy * direction.y, aside: Math.abs(dx * direction.y + dy * direction.x) };
  });
  const inFront = ways.filter(({ ahead }) => ahead > 0);
  const isAcross = direction.y === 0;
  return cheapest(inFront, ({ ahead, aside }) => (isAcross ? ahead + aside * ROW_COST : ahead * ROW_COST + aside))
    ?.part;
}
