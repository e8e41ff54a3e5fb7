import { groupBy } from '../../../model/collections';
import { pairsOf } from '../../geometry';
import type { Column, Route } from '../level';

/** Two boxes that stand next to each other are joined directly, which is how the journey runs along a row. */
export function markSideways(routes: readonly Route[], order: readonly Column[]): void {
  const parts = order.filter(({ part }) => part);
  const nextTo = new Map([...groupBy(parts, ({ first }) => first).values()].flatMap(pairsOf));
  for (const route of routes) {
    const [hop] = route.hops;
    if (!hop || hop.from.column.inner || hop.to.column.inner) continue;
    route.sideways = nextTo.get(hop.from.column) === hop.to.column || nextTo.get(hop.to.column) === hop.from.column;
    if (!route.sideways) continue;
    for (const port of [hop.from, hop.to]) port.column.bottom = port.column.bottom.filter((other) => other !== port);
  }
}
