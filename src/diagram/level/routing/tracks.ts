import { cheapest, GRID, sum } from '../../geometry';
import { portX, type Hop, type Port } from '../level';

/** In crossings: two arrows on one stretch of line cannot be told apart at all. */
const SHARED_STRETCH = 100;

/** A hop's horizontal run, and where its ends rise to the layer above or drop to the layer below. */
interface Run {
  hop: Hop;
  left: number;
  right: number;
  rises: Port[];
  drops: Port[];
  /** How far its reply lies from it. */
  reach: number;
}

function runOf(hop: Hop): Run {
  const ports = [hop.from, hop.to];
  return {
    hop,
    left: Math.min(...ports.map(portX)),
    right: Math.max(...ports.map(portX)),
    rises: ports.filter(({ side }) => side === 'bottom'),
    drops: ports.filter(({ side }) => side === 'top'),
    reach: Math.abs(hop.from.replyOffset),
  };
}

function meet(a: Run, b: Run): boolean {
  const clearance = GRID + a.reach + b.reach;
  return a.left <= b.right + clearance && b.left <= a.right + clearance;
}

/** Whether the lines at two ports, or their replies, are at the same `x`. */
export function inLine(a: Port, b: Port): boolean {
  const apart = portX(a) - portX(b);
  return apart === 0 || apart === b.replyOffset || apart === -a.replyOffset || apart === b.replyOffset - a.replyOffset;
}

/** The two ports whose lines would lie on each other with the runs stacked like this. */
function clashOf(upper: Run, lower: Run): Port[] | undefined {
  for (const drop of upper.drops) for (const rise of lower.rises) if (inLine(drop, rise)) return [drop, rise];
  return undefined;
}

function costOfStacking(upper: Run, lower: Run): number {
  const inside = (run: Run, ports: Port[]): number =>
    sum(ports, (port) => Number(run.left < portX(port) && portX(port) < run.right));
  return inside(upper, lower.rises) + inside(lower, upper.drops) + (clashOf(upper, lower) ? SHARED_STRETCH : 0);
}

/** From top to bottom: next comes the run that the remaining ones least mind having above them. */
function stackRuns(runs: readonly Run[]): Run[] {
  const objections = new Map(runs.map((run) => [run, 0]));
  const objectsTo = new Map(runs.map((run): [Run, [Run, number][]] => [run, []]));
  runs.forEach((a, index) => {
    for (const b of runs.slice(index + 1)) {
      const regret = meet(a, b) ? costOfStacking(a, b) - costOfStacking(b, a) : 0;
      if (regret === 0) continue;
      const [upper, lower] = regret < 0 ? [a, b] : [b, a];
      objections.set(lower, (objections.get(lower) ?? 0) + Math.abs(regret));
      objectsTo.get(upper)?.push([lower, Math.abs(regret)]);
    }
  });
  const stacked: Run[] = [];
  for (let next; (next = cheapest(objections, ([, weight]) => weight)?.[0]);) {
    stacked.push(next);
    objections.delete(next);
    for (const [lower, weight] of objectsTo.get(next) ?? []) {
      if (objections.has(lower)) objections.set(lower, (objections.get(lower) ?? 0) - weight);
    }
  }
  return stacked;
}

function stackHops(hops: readonly Hop[]): Run[] {
  return stackRuns(hops.map(runOf).filter(({ left, right }) => left < right));
}

/** The clashes in one gap that no stacking avoids, as when two arrows change places. */
export function clashesAmong(hops: readonly Hop[]): Port[][] {
  const runs = stackHops(hops);
  return runs.flatMap((upper, index) =>
    runs
      .slice(index + 1)
      .map((lower) => clashOf(upper, lower))
      .filter((ports) => !!ports),
  );
}

/** The tracks of one gap, for a given distance between them. */
export type Tracks = (pitch: number) => { height: number; depths: Map<Hop, number> };

/** Gives runs that would touch separate tracks, stacked so that they cross as little as they can. */
export function tracksFor(hops: readonly Hop[]): Tracks {
  const runs = stackHops(hops);
  return (pitch) => {
    const depths = new Map<Hop, number>();
    let height = 0;
    for (const run of runs) {
      let depth = run.reach;
      for (const upper of runs) {
        if (upper === run) break;
        if (!meet(upper, run)) continue;
        depth = Math.max(depth, (depths.get(upper.hop) ?? 0) + Math.max(pitch, GRID + upper.reach + run.reach));
      }
      depths.set(run.hop, depth);
      height = Math.max(height, depth + run.reach);
    }
    return { height, depths };
  };
}
