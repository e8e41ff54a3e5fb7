/** That one box uses another, and how much. */
export interface Link {
  fromId: string;
  toId: string;
  weight: number;
}

/**
 * Keeps a picture readable. Each box keeps its strongest link in and out; the rest of the budget goes to the heaviest
 * links that tell something new, which one that a longer way already implies does not.
 */
export function thinLinks<T extends Link>(links: readonly T[], budget: number): T[] {
  if (links.length <= budget) return [...links];
  const heaviestFirst = links.toSorted((a, b) => b.weight - a.weight);
  const kept = new Set<T>();
  const touches = (id: string): boolean => [...kept].some(({ fromId, toId }) => fromId === id || toId === id);
  const isReversal = (link: T): boolean =>
    [...kept].some(({ fromId, toId }) => fromId === link.toId && toId === link.fromId);
  for (const link of heaviestFirst) if (!touches(link.fromId) || !touches(link.toId)) kept.add(link);
  for (const link of heaviestFirst) {
    if (kept.size >= budget) break;
    if (!isReversal(link) && !leadsTo([...kept], link.fromId, link.toId)) kept.add(link);
  }
  return links.filter((link) => kept.has(link));
}

function leadsTo(links: readonly Link[], start: string, goal: string): boolean {
  const reached = new Set([start]);
  for (const id of reached) for (const { fromId, toId } of links) if (fromId === id) reached.add(toId);
  return reached.has(goal);
}
