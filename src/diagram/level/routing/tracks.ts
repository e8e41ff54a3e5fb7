import { GRID } from '../../geometry';
import type { Hop } from '../graph';
import { meet, type Run } from './runs';

export interface Tracks {
  height: number;
  /** From the top track. A straight hop has none. */
  depths: Map<Hop, number>;
}

/** Gives stacked runs that would touch separate tracks, `pitch` apart. */
export function tracksFor(runs: readonly Run[], pitch: number): Tracks {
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
}
