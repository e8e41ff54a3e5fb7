import { median, sum } from '../../arithmetic';
import { neighboursOf, type Column } from '../graph';
import type { Dice } from './dice';

/** Pulling draws everything to one spot, so the parts are spread out again after this many passes. */
const PASSES_A_ROUND = 4;
/** How much a part holds on to its place. Its unit is the pull of one neighbour. */
const INERTIA = 0.1;
/** The width, in parts, of the stretch over which a shuffle scatters a lane. */
const FURTHEST_STRAY = 12;

/** Pull travels slowly through a large picture. A small one gets little, so that its attempts stay unlike each other. */
function roundsFor(parts: readonly Column[]): number {
  return Math.sqrt(parts.length) - 3;
}

function spread(parts: readonly Column[]): void {
  parts.toSorted((a, b) => a.x - b.x).forEach((part, index) => (part.x = index));
}

/** Groups of parts that talk among themselves drift together, and the groups that talk to each other side by side. */
function pullTogether(parts: readonly Column[]): void {
  const pulled = parts.map((part) => ({ part, neighbours: neighboursOf(part) }));
  const xOf = ({ x }: Column): number => x;
  for (let round = 0; round < roundsFor(parts); round++) {
    for (let pass = 0; pass < PASSES_A_ROUND; pass++) {
      for (const { part, neighbours } of pulled) {
        part.x = (INERTIA * part.x + sum(neighbours, xOf)) / (INERTIA + neighbours.length);
      }
    }
    spread(parts);
  }
  for (const { part, neighbours } of pulled) part.x = (part.x + (median(neighbours.map(xOf)) ?? part.x)) / 2;
}

/**
 * Lines the parts up in journey order, or shuffled if there are `dice`, pulls them toward the parts that they talk to,
 * and puts each lane between its ends. Here `x` is a position in the order, not pixels.
 */
export function guessPositions(columns: readonly Column[], dice: Dice | undefined): void {
  const parts = columns.filter(({ part }) => part);
  for (const part of parts) part.x = dice ? dice() * parts.length : part.step;
  pullTogether(parts);
  for (const lane of columns.filter(({ kind }) => kind === 'lane')) {
    // Sifting one column at a time rarely takes a lane to the other side of a whole group, so chance has to.
    const stray = dice ? (dice() - 0.5) * Math.min(parts.length, FURTHEST_STRAY) : 0;
    lane.x = (median(neighboursOf(lane).map(({ x }) => x)) ?? 0) + stray;
  }
}
