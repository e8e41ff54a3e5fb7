import { hullOf, pairsOf } from '../../../src/diagram/geometry';
import type { Point } from '../../../src/diagram/scene';
import { byId } from '../../../src/model/collections';
import type { Drawing } from './peers';

function sideOf(a: Point, b: Point, point: Point) {
  return Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
}

/** The places where two different arrows cross, found from the drawn lines alone. */
export function crossingsIn({ arrows }: Drawing) {
  const runs = arrows
    .flatMap(({ points }, arrow) => pairsOf(points).map(([a, b]) => ({ a, b, arrow, ...hullOf([a, b]) })))
    .sort((one, other) => one.y - other.y);
  let crossings = 0;
  runs.forEach(({ a, b, arrow, y, height }, index) => {
    for (let next = index + 1; next < runs.length && runs[next]!.y <= y + height; next++) {
      const other = runs[next]!;
      const straddles = sideOf(a, b, other.a) * sideOf(a, b, other.b) < 0;
      if (straddles && other.arrow !== arrow && sideOf(other.a, other.b, a) * sideOf(other.a, other.b, b) < 0)
        crossings++;
    }
  });
  return crossings;
}

/** How far the middle of each old box moved, in its own widths. */
export function movesBetween(before: Drawing, after: Drawing) {
  const now = byId(after.boxes);
  return before.boxes.flatMap(({ id, x, y, width }) => {
    const box = now.get(id);
    return box ? [Math.hypot(box.x + box.width / 2 - x - width / 2, box.y - y) / width] : [];
  });
}

/** The result, and the least processor time in milliseconds that one of the runs took. */
export async function timed<T>(runs: number, work: () => T | Promise<T>) {
  let [result, ms] = [undefined as T, Infinity];
  for (let run = 0; run < runs; run++) {
    const start = process.cpuUsage();
    result = await work();
    const { user, system } = process.cpuUsage(start);
    ms = Math.min(ms, (user + system) / 1000);
  }
  return { result, ms };
}
