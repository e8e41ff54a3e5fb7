import { textWidth } from '../drawing/text';
import { clamp, GRID, snapUp } from '../geometry';
import type { Metrics } from '../metrics';
import type { Graph } from './columns';
import type { Column, Route, Setting } from './level';
import { freshOrder } from './ordering/fresh-order';
import { keptOrder } from './ordering/kept-order';
import { placeFresh } from './placing/fresh-places';
import { placeKept } from './placing/kept-places';
import { easyDistance, leastDistance, spacingOf } from './placing/spacing';
import type { Recollection } from './recollection';
import { alignPorts, spreadPorts } from './routing/ports';
import { markSideways } from './routing/sideways';

/** The gap that a sideways arrow would like, for its label. */
function sidewaysGap({ link }: Route, { compact, boxWidth }: Metrics): number {
  const label = compact ? 0 : textWidth(link.flow.connections[0].label, 'label');
  return clamp(snapUp(label + 4 * GRID, 2 * GRID), 0, boxWidth - 4 * GRID);
}

function easySpacer(routes: readonly Route[], metrics: Metrics): (left: Column, right: Column) => number {
  const gaps = new Map<Column, number>();
  for (const route of routes) {
    const hop = route.sideways ? route.hops[0] : undefined;
    if (hop)
      gaps.set((hop.from.column.rank < hop.to.column.rank ? hop.from : hop.to).column, sidewaysGap(route, metrics));
  }
  return (left, right) =>
    Math.max(easyDistance(left, right, metrics), left.right + right.left + ((right.part && gaps.get(left)) ?? 0));
}

/** Settles everything horizontal: the order of the columns, their `x`, and their ports. */
export function arrange({ columns, routes }: Graph, recalled: Recollection | undefined, setting: Setting): Column[] {
  const { metrics } = setting;
  const order = recalled ? keptOrder(columns, recalled.xs, metrics) : freshOrder(columns);
  markSideways(routes, order);
  const rails = spreadPorts(order);

  if (recalled && !recalled.reshaped) {
    const spacing = spacingOf(order, (left, right) => leastDistance(left, right, metrics));
    placeKept(spacing, ({ key }) => recalled.xs.has(key));
  } else {
    const anchor = order.find(({ part }) => part && part === recalled?.reshaped);
    const oldX = anchor?.x ?? 0;
    placeFresh(spacingOf(order, easySpacer(routes, metrics)), setting.maxWidth);
    // What the user just opened or closed stays under the pointer.
    const shift = oldX - (anchor?.x ?? 0);
    for (const column of order) column.x += shift;
  }
  alignPorts(
    routes.flatMap(({ hops }) => hops),
    rails,
  );
  return order;
}
