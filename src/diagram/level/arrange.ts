import { uniqueBy } from '../../model/collections';
import { textWidth } from '../drawing/text';
import { labelOf } from '../finish/arrows';
import { cheapest, clamp, GRID, snapUp, sum } from '../geometry';
import type { Metrics } from '../metrics';
import type { Graph } from './columns';
import { portX, spanOf, type Column, type Hop, type Route, type Setting } from './level';
import { attemptsFor, freshOrder, tangleOf } from './ordering/fresh-order';
import { keptOrder } from './ordering/kept-order';
import { placeFresh } from './placing/fresh-places';
import { placeKept } from './placing/kept-places';
import { easyDistance, leastDistance, spacingOf } from './placing/spacing';
import type { Recollection } from './recollection';
import { alignPorts, spreadPorts, type Rails } from './routing/ports';
import { markSideways } from './routing/sideways';

/** Costs are in pixels of arrow. */
const CROSSING = 320;
const TWO_BENDS = 80;
const OVERFLOW = 50;
const DISPLACEMENT = 0.5;
const FINALISTS = 5;

/** Everything horizontal: the order of the columns, their `x`, and their ports. */
export interface Arrangement {
  order: Column[];
  routes: Route[];
  /** The hops that run through the gaps. */
  hops: Hop[];
  rails: Rails;
}

/** Two neighbours with an arrow between them stand far enough apart for its label. */
function easySpacer(routes: readonly Route[], metrics: Metrics): (left: Column, right: Column) => number {
  const gaps = new Map<Column, number>();
  for (const { link, hops, sideways } of routes) {
    const left = cheapest(sideways ? hops.flatMap(({ from, to }) => [from.column, to.column]) : [], ({ rank }) => rank);
    const label = metrics.compact ? 0 : textWidth(labelOf(link.flow), 'label');
    if (left) gaps.set(left, clamp(snapUp(label + 4, 2 * GRID) + 3 * GRID, 4 * GRID, metrics.boxWidth));
  }
  return (left, right) =>
    Math.max(easyDistance(left, right, metrics), left.right + right.left + ((right.part && gaps.get(left)) ?? 0));
}

function arrange(order: Column[], routes: Route[], place: () => void): Arrangement {
  markSideways(routes, order);
  const rails = spreadPorts(order);
  place();
  const hops = routes.flatMap((route) => (route.sideways ? [] : route.hops));
  alignPorts(hops, rails);
  return { order, routes, hops, rails };
}

export function arrangeAsBefore({ columns, routes }: Graph, { xs }: Recollection, { metrics }: Setting): Arrangement {
  const order = keptOrder(columns, xs, metrics);
  const spacing = spacingOf(order, (left, right) => leastDistance(left, right, metrics));
  return arrange(order, routes, () => placeKept(spacing, ({ key }) => xs.has(key)));
}

function inkOf({ from, to }: Hop): number {
  const run = Math.abs(portX(from) - portX(to));
  return run && from.weight * (run + TWO_BENDS);
}

/** Keeps what was just opened or closed under the pointer, and returns how far the other parts have moved. */
function anchor(order: readonly Column[], { xs, reshaped }: Recollection): number {
  const driftOf = ({ key, x, part }: Column): number => (part ? x - (xs.get(key) ?? x) : 0);
  const shift = sum(order, (column) => (column.part === reshaped ? driftOf(column) : 0));
  for (const column of order) column.x -= shift;
  return sum(order, (column) => Math.abs(driftOf(column)));
}

/** The same for two orders that give the same picture. */
function signatureOf(order: readonly Column[]): string {
  const cells = order.flatMap(({ key, first, last }) => [
    { key, layer: first },
    { key, layer: last },
  ]);
  return cells
    .sort((a, b) => a.layer - b.layer)
    .map(({ key }) => key)
    .join();
}

/** Orders the columns several times, each on a graph of its own, places the best few, and keeps the best looking. */
export function arrangeAfresh(
  newGraph: () => Graph,
  recalled: Recollection | undefined,
  setting: Setting,
): Arrangement {
  const { metrics, maxWidth } = setting;
  const first = newGraph();
  const attempts = attemptsFor(first.columns);

  const orders = Array.from({ length: attempts }, (_, number) => {
    const { columns, routes } = number === 0 ? first : newGraph();
    const order = freshOrder(columns, number);
    return { order, routes, tangle: attempts > 1 ? tangleOf(order) : 0 };
  });
  const distinct = uniqueBy(orders, ({ order }) => signatureOf(order)).sort((a, b) => a.tangle - b.tangle);

  const finalists = distinct.slice(0, FINALISTS).map(({ order, routes, tangle }) => {
    const result = arrange(order, routes, () => placeFresh(spacingOf(order, easySpacer(routes, metrics)), maxWidth));
    const { width } = spanOf(order);
    const displacement = recalled ? anchor(order, recalled) : 0;
    const size = width + OVERFLOW * Math.max(0, width - maxWidth);
    return { ...result, cost: CROSSING * tangle + sum(result.hops, inkOf) + size + DISPLACEMENT * displacement };
  });
  return finalists.reduce((best, next) => (next.cost < best.cost ? next : best));
}
