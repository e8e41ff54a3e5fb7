// Our layout beside elkjs and dagre: time, crossings, and how far old boxes move after one addition.
// SMARTYPANTS_REPOS names a folder of clones to draw real designs from. Arguments replace the generated sizes.
import { median, sum } from '../../src/diagram/geometry';
import type { Design } from '../../src/model/design';
import { bundledLayOut } from './layout/bundled';
import { generatedDesign, withAddition } from './layout/designs';
import { crossingsIn, movesBetween, timed } from './layout/measures';
import { betweenRows, graphOf, withDagre, withElk } from './layout/peers';
import { realDesigns } from './layout/real-designs';

const layOut = bundledLayOut();
const SIZES = [20, 200, 2000];
/** A smaller design has no crossings to speak of. */
const LEAST_BOXES = 5;
const ENGINES = ['ours', 'elkjs', 'dagre'] as const;

async function compare(design: Design) {
  const size = design.nodes.length;
  const [runs, additions, peerAdditions] = size > 500 ? [1, 4, 0] : size > 100 ? [8, 20, 1] : [3, 10, 2];
  const ours = await timed(runs, () => layOut(design));
  const graph = graphOf(ours.result);
  const elkjs = await timed(runs, () => withElk(graph));
  const dagre = await timed(runs, () => withDagre(graph));

  const moves = { ours: [] as number[], elkjs: [] as number[], dagre: [] as number[] };
  for (let seed = 1; seed <= additions; seed++) {
    const next = layOut(withAddition(design, seed), { previous: ours.result });
    moves.ours.push(...movesBetween(ours.result, next));
    if (seed > peerAdditions) continue;
    moves.elkjs.push(...movesBetween(elkjs.result, await withElk(graphOf(next))));
    moves.dagre.push(...movesBetween(dagre.result, withDagre(graphOf(next))));
  }
  const inRows = betweenRows(graph);
  return {
    ms: { ours: ours.ms, elkjs: elkjs.ms, dagre: dagre.ms },
    inRows: { ours: crossingsIn(inRows), elkjs: crossingsIn(await withElk(inRows, true)) },
    free: { ours: crossingsIn(graph), elkjs: crossingsIn(elkjs.result), dagre: crossingsIn(dagre.result) },
    moves,
  };
}

type Result = Awaited<ReturnType<typeof compare>>;

const verdict = (met: boolean) => (met ? 'met' : 'MISSED');

function report(title: string, results: Result[], speedTarget?: number) {
  const total = (valueOf: (result: Result) => number) => Math.round(sum(results, valueOf));
  const movesOf = (engine: (typeof ENGINES)[number]) => results.flatMap(({ moves }) => moves[engine]);
  const nearShare = (moves: number[]) => moves.filter((move) => move < 1).length / moves.length;
  console.log(`\n${title}`);
  console.table(
    Object.fromEntries(
      ENGINES.map((engine) => {
        const moves = movesOf(engine);
        const row = {
          'CPU ms': total(({ ms }) => ms[engine]),
          'crossings, own rows': total(({ free }) => free[engine]),
          'crossings, our rows': engine === 'dagre' ? '-' : total(({ inRows }) => inRows[engine]),
          'median move, widths': median(moves)?.toFixed(2) ?? '-',
          'moved under a width': moves.length > 0 ? `${(100 * nearShare(moves)).toFixed(1)}%` : '-',
        };
        return [engine, row];
      }),
    ),
  );
  const speed = sum(results, ({ ms }) => ms.elkjs) / sum(results, ({ ms }) => ms.ours);
  const [ours, theirs] = [total(({ inRows }) => inRows.ours), total(({ inRows }) => inRows.elkjs)];
  console.log(
    `${speed.toFixed(1)} times as fast as elkjs${speedTarget ? ` (target ${speedTarget}: ${verdict(speed >= speedTarget)})` : ''}`,
  );
  console.log(
    `${(ours / (theirs || 1)).toFixed(2)} times its crossings in the same rows (target 1.25: ${verdict(ours <= 1.25 * theirs)})`,
  );
  console.log(
    `Median move of zero, nine in ten under a width: ${verdict(median(movesOf('ours')) === 0 && nearShare(movesOf('ours')) >= 0.9)}`,
  );
}

async function main() {
  const asked = process.argv.slice(2).map(Number);
  for (const size of asked.length > 0 ? asked : SIZES) {
    const results = [];
    for (let seed = 1; seed <= (size > 500 ? 1 : size > 100 ? 3 : 10); seed++)
      results.push(await compare(generatedDesign(size, seed)));
    report(`${size} nodes, ${results.length} generated`, results, size === 200 ? 5 : undefined);
  }

  const folder = process.env.SMARTYPANTS_REPOS;
  if (!folder) return console.log('\nReal designs: not measured. Set SMARTYPANTS_REPOS to a folder of clones.');
  const results = [];
  for (const [, design] of realDesigns(folder)) {
    if (layOut(design).boxes.length >= LEAST_BOXES) results.push(await compare(design));
  }
  report(`${results.length} real designs of ${LEAST_BOXES} boxes or more`, results);
}

void main();
