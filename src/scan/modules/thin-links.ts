/** That one box uses another, and how much. */
interface Link {
  fromId: string;
  toId: string;
  weight: number;
}

/**
 * Keeps a picture readable. The budget goes to the heaviest links that tell something new, which one does not when a
 * way through heavier ones implies it. Past the budget, a box that would be left alone keeps its strongest link.
 */
export function thinLinks<T extends Link>(links: readonly T[], budget: number): T[] {
  if (links.length <= budget) return [...links];
  const kept: T[] = [];
  const isLinked = (id: string): boolean => kept.some(({ fromId, toId }) => fromId === id || toId === id);
  for (const link of links.toSorted((a, b) => b.weight - a.weight)) {
    if (
      !isLinked(link.fromId) ||
      !isLinked(link.toId) ||
      (kept.length < budget && !leadsTo(kept, link.fromId, link.toId))
    )
      kept.push(link);
  }
  return kept;
}

function leadsTo(links: readonly Link[], start: string, goal: string): boolean {
  const reached = new Set([start]);
  for (const id of reached) for (const { fromId, toId } of links) if (fromId === id) reached.add(toId);
  return reached.has(goal);
}
