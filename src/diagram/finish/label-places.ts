import { GRID, runsOf, snap } from '../geometry';
import type { Point, Rect } from '../scene';

export const LABEL_HEIGHT = 2 * GRID;
/** The places that are tried along each run. */
const TRIES = 6;

/** The middle of a stretch first, then further and further from it. */
function spotsAlong(start: number, length: number): number[] {
  if (length < 0) return [];
  const step = Math.max(GRID, snap(length / TRIES));
  const middle = start + Math.floor(length / 2 / GRID) * GRID;
  const spots = [middle];
  for (let away = step; middle + away <= start + length; away += step) {
    spots.push(middle + away);
    if (middle - away >= start) spots.push(middle - away);
  }
  return spots;
}

function spotsDown({ y, height }: Rect): number[] {
  return spotsAlong(y + GRID, height - LABEL_HEIGHT - 2 * GRID);
}

/** Where a label of this width could go, best first: on the line, then beside it, each from the tip backwards. */
export function* placesFor(points: readonly Point[], width: number): Generator<Rect> {
  const at = (x: number, y: number): Rect => ({ x, y, width, height: LABEL_HEIGHT });
  const [before, tip] = points.slice(-2);
  // Labels just above their arrows' heads line up along the row.
  if (before && tip && tip.y - before.y >= 5 * GRID) yield at(tip.x - width / 2, tip.y - 2 * LABEL_HEIGHT);

  const runs = runsOf(points).reverse();
  for (const run of runs) {
    if (run.width === 0) for (const y of spotsDown(run)) yield at(run.x - width / 2, y);
    else for (const x of spotsAlong(run.x + GRID, run.width - width - 2 * GRID)) yield at(x, run.y - GRID);
  }
  for (const run of runs) {
    if (run.width === 0) {
      for (const y of spotsDown(run)) yield* [at(run.x, y), at(run.x - width, y)];
    } else {
      for (const x of spotsAlong(run.x, run.width - width)) yield* [at(x, run.y - LABEL_HEIGHT), at(x, run.y)];
    }
  }
}
