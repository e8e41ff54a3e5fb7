import { GRID } from '../../geometry';
import type { Hop, Port } from '../graph';
import { clashOf, inLine, stackedRuns, type Run } from './runs';

const ROUNDS = 4;
const SIDESTEPS = [1, -1, 2, -2, 3, -3].map((steps) => steps * GRID);

/** Moves a port to a nearby place on its side where no other line of the gap is. */
function sidestep(port: Port, ports: readonly Port[]): boolean {
  const { rail } = port;
  if (!rail) return false;
  const home = port.offset;
  for (const step of SIDESTEPS) {
    port.offset = home + step;
    const isOnRail = port.offset >= rail.low - GRID && port.offset <= rail.high + GRID;
    if (isOnRail && !ports.some((other) => other !== port && inLine(port, other))) return true;
  }
  port.offset = home;
  return false;
}

/** The clashes that no stacking avoids, as when two arrows change places. */
function clashesAmong(runs: readonly Run[]): Port[][] {
  const clashes: Port[][] = [];
  runs.forEach((upper, index) => {
    for (const lower of runs.slice(index + 1)) {
      const clash = clashOf(upper, lower);
      if (clash) clashes.push(clash);
    }
  });
  return clashes;
}

/** The stacked runs of one gap. Where two arrows would share a stretch of line, one of their ports steps aside. */
export function untangledRuns(hops: readonly Hop[]): Run[] {
  let runs = stackedRuns(hops);
  for (let round = 0; round < ROUNDS; round++) {
    const clashes = clashesAmong(runs);
    if (clashes.length === 0) break;
    const ports = hops.flatMap(({ from, to }) => [from, to]);
    for (const clash of clashes) {
      // Moving the far end of either arrow helps too, since it takes two clashes to trap a pair.
      const candidates = [...clash, ...clash.map(({ far }) => far)];
      candidates.some((port) => sidestep(port, ports));
    }
    runs = stackedRuns(hops);
  }
  return runs;
}
