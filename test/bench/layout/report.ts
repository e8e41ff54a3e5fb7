import { median, sum } from '../../../src/diagram/arithmetic';
import type { Comparison, Figures } from './compare';

const CROSSINGS_TARGET = 1.25;

const verdict = (met: boolean) => (met ? 'met' : 'MISSED');
const nearShare = (moves: number[]) => moves.filter((move) => move < 1).length / moves.length;

/** Undefined if the engine ran out of time on any design. */
function totalOf(results: Comparison[], engine: keyof Comparison['engines']): Figures | undefined {
  const all = results.flatMap(({ engines }) => engines[engine] ?? []);
  if (all.length < results.length) return undefined;
  return {
    ms: sum(all, ({ ms }) => ms),
    crossings: sum(all, ({ crossings }) => crossings),
    moves: all.flatMap(({ moves }) => moves),
  };
}

function rowOf(figures: Figures | undefined, inRows: number | string, late: string) {
  const moves = figures?.moves ?? [];
  return {
    'CPU ms': figures ? Math.round(figures.ms) : late,
    'crossings, own rows': figures?.crossings ?? '-',
    'crossings, our rows': inRows,
    'median move, widths': median(moves)?.toFixed(2) ?? '-',
    'moved under a width': moves.length > 0 ? `${(100 * nearShare(moves)).toFixed(1)}%` : '-',
  };
}

/** Prints the totals over some designs, and whether they meet the targets. */
export function report(title: string, results: Comparison[], options: { limit: number; speedTarget?: number }) {
  const { limit, speedTarget } = options;
  const late = `over ${limit} s`;
  const [ours, elkjs, dagre] = [totalOf(results, 'ours')!, totalOf(results, 'elkjs'), totalOf(results, 'dagre')];
  const ourCrossings = sum(results, ({ inRows }) => inRows.ours);
  const theirCrossings = sum(results, ({ inRows }) => inRows.elkjs ?? NaN);
  const isHeld = !Number.isNaN(theirCrossings);

  console.log(`\n${title}`);
  console.table({
    ours: rowOf(ours, ourCrossings, late),
    elkjs: rowOf(elkjs, isHeld ? theirCrossings : late, late),
    dagre: rowOf(dagre, '-', late),
  });
  if (elkjs) {
    const speed = elkjs.ms / ours.ms;
    const target = speedTarget ? ` (target ${speedTarget}: ${verdict(speed >= speedTarget)})` : '';
    console.log(`${speed.toFixed(1)} times as fast as elkjs${target}`);
  }
  if (isHeld) {
    const ratio = (ourCrossings / (theirCrossings || 1)).toFixed(2);
    const met = verdict(ourCrossings <= CROSSINGS_TARGET * theirCrossings);
    const within = results.filter(({ inRows }) => inRows.ours <= CROSSINGS_TARGET * inRows.elkjs!).length;
    console.log(`${ratio} times the crossings of elkjs in the same rows (target ${CROSSINGS_TARGET}: ${met})`);
    console.log(`Taken one by one, ${within} of ${results.length} designs are within that target`);
  } else console.log('Crossings in the same rows: not compared. Give elkjs more time with --limit <seconds>.');
  const holdsStill = median(ours.moves) === 0 && nearShare(ours.moves) >= 0.9;
  console.log(`Median move of zero, nine in ten under a width: ${verdict(holdsStill)}`);
}
