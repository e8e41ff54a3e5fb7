import { GRID } from '../../geometry';
import type { Port } from '../graph';

/** Costs are in pixels of arrow. */
export const CROSSING = 960;
const TWO_BENDS = 160;
const JOG = 60;
const OFF_CENTRE = 56;
const UNEVEN_GAP = 32;
const WIDE_GAP = 0.5;
/** A run of this length costs double, which centres a box over its children. */
const LONG_RUN = 2400;
/** A run shorter than this looks like a slip of the pen. */
const SHORTEST_RUN = 3 * GRID;

/** A box's own ports can still slide, so what should line up with the far end is its axis. */
export function anchorOf({ column, fixed, offset }: Port): number {
  return fixed || column.inner ? offset : 0;
}

/** How far a port's column has to go before sliding the two ports can make the hop straight. */
export function shortfallOf({ low, high, far }: Port, apart: number): number {
  return Math.max(0, apart + far.low - high) + Math.min(0, apart + far.high - low);
}

/** What a hop costs when the axis of the far column lies `apart` to the right of the port's own. */
export function hopCost(port: Port, apart: number): number {
  const run = Math.abs(apart + port.far.offset - port.offset);
  const length = run + (run * run) / LONG_RUN;
  if (port.turnsBack) return length;
  if (shortfallOf(port, apart) !== 0) return length + TWO_BENDS + (run < SHORTEST_RUN ? JOG : 0);
  if (apart + anchorOf(port.far) === anchorOf(port)) return 0;
  return run === 0 ? OFF_CENTRE / 2 : OFF_CENTRE + length;
}

export function isLinedUp(port: Port): boolean {
  return hopCost(port, port.far.column.x - port.column.x) <= OFF_CENTRE / 2;
}

/** Neighbouring boxes look best with no `surplus` over the usual distance. */
export function gapCost(surplus: number): number {
  return surplus > 0 ? UNEVEN_GAP + WIDE_GAP * surplus : 0;
}
