import type { Column, Port } from '../graph';

/** Beyond any rank. */
const FAR = 1e7;

/**
 * Sorts the ports of one side so that their hops do not cross, when their column has the rank `here`. Hops that turn
 * back into the layer go outermost.
 */
export function headingOf({ far, turnsBack }: Port, here: number): number {
  const position = far.column.rank + (far.fixed ? far.offset / FAR : 0);
  if (!turnsBack) return position;
  return (position > here ? FAR : -FAR) - position;
}

/** How many more of the hops at these ports head right than left. */
function rightwards(ports: readonly Port[], here: number): number {
  let balance = 0;
  for (const { column, far } of ports) if (far.column !== column) balance += far.column.rank > here ? 1 : -1;
  return balance;
}

/** For two columns that end on the same layer, with these ports there. */
function savedBetween(a: Column, portsA: readonly Port[], b: Column, portsB: readonly Port[]): number {
  let saved = 0;
  for (const portA of portsA) {
    if (portA.far.column === a || portA.far.column === b) continue;
    const heading = headingOf(portA, b.rank);
    for (const portB of portsB) {
      if (portB.far.column !== a && portB.far.column !== b) saved += Math.sign(headingOf(portB, b.rank) - heading);
    }
  }
  return saved;
}

/**
 * The crossings that are saved by having `a` just left of `b` rather than just right of it. The two share a layer. At
 * either end of what they share, both have hops, or one runs straight on past the hops of the other.
 */
export function savedCrossings(a: Column, b: Column): number {
  let saved = 0;
  if (a.first === b.first) saved += savedBetween(a, a.top, b, b.top);
  else saved += a.first < b.first ? rightwards(b.top, b.rank) : -rightwards(a.top, b.rank);
  if (a.last === b.last) saved += savedBetween(a, a.bottom, b, b.bottom);
  else saved += a.last > b.last ? rightwards(b.bottom, b.rank) : -rightwards(a.bottom, b.rank);
  return saved;
}
