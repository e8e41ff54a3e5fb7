import { groupBy } from '../../../model/collections';
import type { Part } from '../../view/parts';
import type { Call } from './journey';

/** For each cache, the database that it fronts: one that it calls, or that one of its callers calls. */
export function frontedDatabases(calls: readonly Call[]): Map<Part, Part> {
  const fronted = new Map<Part, Part>();
  for (const [caller, own] of groupBy(calls, ({ from }) => from)) {
    const group = [caller, ...own.map(({ to }) => to)];
    const database = group.find(({ tier }) => tier === 'database');
    for (const cache of group)
      if (database && cache.tier === 'cache' && !fronted.has(cache)) fronted.set(cache, database);
  }
  return fronted;
}

/** One row's journey, but with streams and caches first, a cache just before its database, and third parties last. */
export function rowOrder(journey: readonly Part[], fronted: ReadonlyMap<Part, Part>): Part[] {
  const positions = new Map(journey.map((part, index) => [part, index]));
  function positionOf(part: Part): number {
    const database = fronted.get(part);
    if (database) return positionOf(database) - 0.5;
    const shift = part.tier === 'external' ? 1 : part.tier === 'messaging' || part.tier === 'cache' ? -1 : 0;
    return (positions.get(part) ?? 0) + shift * journey.length;
  }
  return journey.toSorted((a, b) => positionOf(a) - positionOf(b));
}
