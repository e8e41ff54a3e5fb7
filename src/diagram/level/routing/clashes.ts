import { groupBy } from '../../../model/collections';
import { GRID } from '../../geometry';
import { gapOf, type Hop, type Port } from '../level';
import { clashesAmong, inLine } from './tracks';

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

/** Two arrows that would share a stretch of line could not be told apart, so one of their ports steps aside. */
export function resolveClashes(hops: readonly Hop[]): void {
  for (const own of groupBy(hops, ({ from }) => gapOf(from)).values()) {
    const ports = own.flatMap(({ from, to }) => [from, to]);
    for (let round = 0; round < ROUNDS; round++) {
      const clashes = clashesAmong(own);
      if (clashes.length === 0) break;
      // Moving the far end of either arrow helps too, since it takes two clashes to trap a pair.
      for (const clash of clashes) [...clash, ...clash.map(({ far }) => far)].some((port) => sidestep(port, ports));
    }
  }
}
