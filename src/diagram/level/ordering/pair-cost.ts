import { isWall, shareLayer, type Column } from '../graph';
import { mustPrecede, shouldPrecede } from './convention';
import { savedCrossings } from './crossings';

/** Costs are in crossings. The convention's order within a row outweighs any number of them. */
const CONVENTION = 1000;
const CUSTOM = 0.5;
const THROUGH_A_WALL = 0.2;
const AGAINST_THE_JOURNEY = 0.3;
const OUT_OF_STEP = 0.02;
const OUTSIDE_LAST = 10;
const OUTSIDE_LANES = 0.3;
const TRESPASS = 0.3;
const BETWEEN_NEIGHBOURS = 0.6;
const BETWEEN_CACHE_AND_DATABASE = 3;

/** How much `a` would rather be left of `b`, another part of its layer. */
function leaning(a: Column, b: Column, here: number): number {
  let lean = (mustPrecede(a, b) ? CONVENTION : shouldPrecede(a, b) ? CUSTOM : 0) + (a.step < b.step ? OUT_OF_STEP : 0);
  for (const { far, turnsBack, outgoing } of a.bottom) {
    if (!turnsBack || far.column === a) continue;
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

/** How much a lane would rather be left of a wall: it keeps out of a zone, unless both its ends are in there. */
function trespassing(lane: Column, wall: Column): number {
  if (lane.kind !== 'lane') return 0;
  const endsOutside =
    Number(lane.top[0]?.far.column.zone !== wall.zone) + Number(lane.bottom[0]?.far.column.zone !== wall.zone);
  return (wall.kind === 'left wall' ? TRESPASS : -TRESPASS) * endsOutside ** 2;
}

/** What it costs for `a`, just left of `b`, to change places with it. Negative when that is an improvement. */
export function swapCost(a: Column, b: Column): number {
  if (!shareLayer(a, b)) return 0;
  const crossings = savedCrossings(a, b);
  if (a.part && b.part) return crossings + leaning(a, b, b.rank) - leaning(b, a, b.rank);
  const outwards = outsider(b) - outsider(a);
  if (!isWall(a) && !isWall(b)) return crossings + OUTSIDE_LANES * outwards;
  return THROUGH_A_WALL * crossings + OUTSIDE_LAST * outwards + trespassing(a, b) - trespassing(b, a);
}
