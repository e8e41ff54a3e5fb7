import { isWall, type Column, type Port } from '../level';
import { mustPrecede, shouldPrecede } from './convention';

/** Costs are in crossings. The convention's order within a row outweighs any number of them. */
const CONVENTION = 1000;
const CUSTOM = 0.5;
const THROUGH_A_WALL = 0.2;
const AGAINST_THE_JOURNEY = 0.3;
const OUT_OF_STEP = 0.02;
const OUTSIDE_LAST = 10;
const DETOUR = 0.15;
const BETWEEN_NEIGHBOURS = 0.6;
const BETWEEN_CACHE_AND_DATABASE = 3;
/** Beyond any rank. */
const FAR = 1e7;

/** Sorts the ports of one side so that their hops do not cross. Hops that turn back into the layer go outermost. */
export function headingOf({ far, side }: Port, here: number): number {
  const position = far.column.rank + (far.fixed ? far.offset / FAR : 0);
  if (far.side !== side) return position;
  return (position > here ? FAR : -FAR) - position;
}

/** The crossings that are saved on one side by having `a` left of `b`. Undefined ports mean "runs straight on". */
function savedCrossings(a: Column, portsA: Port[] | undefined, b: Column, portsB: Port[] | undefined): number {
  const here = b.rank;
  let saved = 0;
  if (portsA && portsB) {
    for (const portA of portsA) {
      if (portA.far.column === a || portA.far.column === b) continue;
      const heading = headingOf(portA, here);
      for (const portB of portsB) {
        if (portB.far.column !== a && portB.far.column !== b) saved += Math.sign(headingOf(portB, here) - heading);
      }
    }
    return saved;
  }
  const [owner, sign] = portsA ? [a, 1] : [b, -1];
  for (const port of portsA ?? portsB ?? []) {
    if (port.far.column !== owner) saved += sign * Math.sign(here - headingOf(port, here));
  }
  return saved;
}

/** How much `a` would rather be left of `b`, another part of its layer. */
function leaning(a: Column, b: Column, here: number): number {
  let lean = (mustPrecede(a, b) ? CONVENTION : shouldPrecede(a, b) ? CUSTOM : 0) + (a.step < b.step ? OUT_OF_STEP : 0);
  for (const { far, side, outgoing } of a.bottom) {
    if (far.side !== side || far.column === a) continue;
    if (far.column !== b) lean += far.column.rank < here ? BETWEEN_NEIGHBOURS : -BETWEEN_NEIGHBOURS;
    else if (outgoing) lean += AGAINST_THE_JOURNEY;
  }
  for (const other of a.beside) {
    if (other !== b) lean += other.rank < here ? BETWEEN_CACHE_AND_DATABASE : -BETWEEN_CACHE_AND_DATABASE;
  }
  return lean;
}

/** Third parties keep to the right of zones and of passing arrows too. */
function outsider({ part }: Column): number {
  return Number(part?.tier === 'external');
}

/** How much a lane would rather pass left of a part: an arrow should not go round the far side to save a crossing. */
function laneLeaning({ top, bottom }: Column, part: Column): number {
  const { rank } = part;
  if (outsider(part)) return 2 * DETOUR;
  return (
    DETOUR *
    (Math.sign(rank - (top[0]?.far.column.rank ?? rank)) + Math.sign(rank - (bottom[0]?.far.column.rank ?? rank)))
  );
}

/** What it costs for `a`, just left of `b`, to change places with it. Negative when that is an improvement. */
export function swapCost(a: Column, b: Column): number {
  const first = Math.max(a.first, b.first);
  const last = Math.min(a.last, b.last);
  if (first > last) return 0;
  const crossings =
    savedCrossings(a, a.first === first ? a.top : undefined, b, b.first === first ? b.top : undefined) +
    savedCrossings(a, a.last === last ? a.bottom : undefined, b, b.last === last ? b.bottom : undefined);
  if (a.part && b.part) return crossings + leaning(a, b, b.rank) - leaning(b, a, b.rank);
  if (isWall(a) || isWall(b)) return crossings * THROUGH_A_WALL + OUTSIDE_LAST * (outsider(b) - outsider(a));
  return crossings + (a.part ? -laneLeaning(b, a) : b.part ? laneLeaning(a, b) : 0);
}
