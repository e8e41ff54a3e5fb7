import { clipText, textWidth } from '../drawing/text';
import { GRID, grown, runsOf, snap, snapUp } from '../geometry';
import type { Arrow, Label, Point, Rect, Scene, ZoneOutline } from '../scene';
import { baselineFor } from './boxes';
import { createOccupancy, type Occupancy } from './occupancy';

const LABEL_HEIGHT = 2 * GRID;
const WIDEST_LABEL = 20 * GRID;
/** The places that are tried along each run. */
const TRIES = 6;

function labelAt(rect: Rect, text: string, style: 'label' | 'caption'): Label {
  const y = baselineFor(rect.y + rect.height / 2, style);
  return { ...rect, line: { text, style, anchor: 'middle', x: rect.x + rect.width / 2, y } };
}

/** The middle of a stretch first, then further and further from it. */
function spotsAlong(start: number, length: number): number[] {
  if (length < 0) return [];
  const step = Math.max(GRID, snap(length / TRIES));
  const middle = start + Math.floor(length / 2 / GRID) * GRID;
  return Array.from(
    { length: TRIES + 1 },
    (_, index) => middle + Math.ceil(index / 2) * (index % 2 ? step : -step),
  ).filter((spot) => spot >= start && spot <= start + length);
}

/** Top left corners: first on the line, the run nearest the tip first; then beside the line. */
function* placesFor(points: readonly Point[], width: number): Generator<Point> {
  const runs = runsOf(points).reverse();
  const down = ({ y, height }: Rect): number[] => spotsAlong(y + GRID, height - LABEL_HEIGHT - 2 * GRID);
  const [before, tip] = points.slice(-2);
  // Labels just above their arrows' heads line up along the row.
  if (before && tip && tip.y - before.y >= 5 * GRID) yield { x: tip.x - width / 2, y: tip.y - 2 * LABEL_HEIGHT };
  for (const run of runs) {
    if (run.width === 0) yield* down(run).map((y) => ({ x: run.x - width / 2, y }));
    else yield* spotsAlong(run.x + GRID, run.width - width - 3 * GRID).map((x) => ({ x, y: run.y - GRID }));
  }
  for (const run of runs) {
    if (run.width === 0) for (const x of [run.x, run.x - width]) yield* down(run).map((y) => ({ x, y }));
    else
      for (const y of [run.y - LABEL_HEIGHT, run.y]) yield* spotsAlong(run.x, run.width - width).map((x) => ({ x, y }));
  }
}

function labelArrow({ label: _, ...arrow }: Arrow, taken: Occupancy): Arrow {
  if (arrow.text === '') return arrow;
  const text = clipText(arrow.text, 'label', WIDEST_LABEL - GRID);
  const size = { width: snapUp(textWidth(text, 'label') + 4, 2 * GRID), height: LABEL_HEIGHT };
  for (const place of placesFor(arrow.points, size.width)) {
    const rect = { ...place, ...size };
    if (!taken.isFree(rect, arrow.id)) continue;
    taken.add(rect);
    return { ...arrow, label: { ...labelAt(rect, text, 'label'), crowded: false } };
  }
  const [longest = { x: 0, y: 0, width: 0, height: 0 }] = runsOf(arrow.points).sort(
    (a, b) => b.width + b.height - a.width - a.height,
  );
  const place = {
    x: snap(longest.x + (longest.width - size.width) / 2),
    y: snap(longest.y + longest.height / 2) - GRID,
  };
  return { ...arrow, label: { ...labelAt({ ...place, ...size }, text, 'label'), crowded: true } };
}

/** In the zone's top left corner, or further along its top if an arrow enters there. */
function labelZone(zone: Omit<ZoneOutline, 'label'>, taken: Occupancy): ZoneOutline {
  const text = clipText(zone.name, 'caption', zone.width - 3 * GRID);
  const width = snapUp(textWidth(text, 'caption') + GRID);
  const corner = { x: zone.x + GRID, y: zone.y + GRID, width, height: LABEL_HEIGHT };
  const places = Array.from({ length: (zone.width - width) / GRID - 1 }, (_, step) => ({
    ...corner,
    x: corner.x + step * GRID,
  }));
  const rect = places.find((place) => taken.isFree(place)) ?? corner;
  taken.add(rect);
  return { ...zone, label: labelAt(rect, text, 'caption') };
}

function edgesOf({ x, y, width, height }: Rect): Rect[] {
  const [right, bottom] = [x + width, y + height];
  return runsOf([
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
    { x, y },
  ]);
}

export type Unlabelled = Pick<Scene, 'boxes' | 'frames' | 'arrows'> & { zones: Omit<ZoneOutline, 'label'>[] };

/** Puts each label where it hits no box, no other label, no outline and no other arrow. */
export function placeLabels({ boxes, frames, zones, arrows }: Unlabelled): Pick<Scene, 'zones' | 'arrows'> {
  const taken = createOccupancy();
  for (const rect of [...boxes, ...frames.map(({ panel }) => panel), ...[...frames, ...zones].flatMap(edgesOf)])
    taken.add(rect);
  for (const { id, points } of arrows) {
    for (const run of runsOf(points)) taken.add(run, id);
    for (const tip of points.slice(-1)) taken.add(grown({ ...tip, width: 0, height: 0 }, GRID));
  }
  return {
    zones: zones.map((zone) => labelZone(zone, taken)),
    arrows: arrows.map((arrow) => labelArrow(arrow, taken)),
  };
}
