import type { layOut } from '../../../src/diagram/lay-out';
import type { Design } from '../../../src/model/design';
import { crossingsIn } from '../../unit/diagram/support/crossings';
import { withAddition } from './designs';
import { movesBetween, timed } from './measures';
import { betweenRows, graphOf, PEERS, type Graph, type Peer } from './peers';
import { withinLimit, type Run } from './within-limit';

export interface Figures {
  ms: number;
  crossings: number;
  /** For each old box and each addition, in widths of the box. */
  moves: number[];
}

/** A peer's figures are undefined when it ran out of time. */
export interface Comparison {
  engines: { ours: Figures; elkjs?: Figures; dagre?: Figures };
  /** The crossings among the arrows between rows, with elkjs held to our rows. */
  inRows: { ours: number; elkjs?: number };
}

function effortFor({ nodes }: Design) {
  if (nodes.length > 500) return { runs: 1, additions: 4, peerAdditions: 1, isHuge: true };
  if (nodes.length > 100) return { runs: 8, additions: 20, peerAdditions: 1, isHuge: false };
  return { runs: 3, additions: 10, peerAdditions: 2, isHuge: false };
}

/** Every engine gets the same boxes and arrows, and the same number of runs. Our time includes text and labels. */
export async function compare(ourLayOut: typeof layOut, design: Design, limit: number): Promise<Comparison> {
  const { runs, additions, peerAdditions, isHuge } = effortFor(design);
  const { result: scene, ms } = await timed(runs, () => ourLayOut(design));
  const graph = graphOf(scene);
  const grown = Array.from({ length: additions }, (_, index) =>
    ourLayOut(withAddition(design, index + 1), { previous: scene }),
  );

  async function draw(peer: Peer, given: Graph, times = 1): Promise<Run | undefined> {
    return isHuge ? withinLimit(peer, given, limit) : timed(times, () => PEERS[peer](given));
  }

  async function figuresOf(peer: Peer): Promise<Figures | undefined> {
    const first = await draw(peer, graph, runs);
    if (!first) return undefined;
    const moves: number[] = [];
    for (const next of grown.slice(0, peerAdditions)) {
      const again = await draw(peer, graphOf(next));
      if (again) moves.push(...movesBetween(first.result, again.result));
    }
    return { ms: first.ms, crossings: crossingsIn(first.result), moves };
  }

  const ours = { ms, crossings: crossingsIn(graph), moves: grown.flatMap((next) => movesBetween(scene, next)) };
  const elkjs = await figuresOf('elkjs');
  const dagre = figuresOf('dagre');
  // On a huge design these two take minutes, in processes of their own, so they run side by side.
  if (!isHuge) await dagre;
  const held = await draw('elkjs in our rows', betweenRows(graph));
  const engines = { ours, elkjs, dagre: await dagre };
  return { engines, inRows: { ours: crossingsIn(betweenRows(graph)), elkjs: held && crossingsIn(held.result) } };
}
