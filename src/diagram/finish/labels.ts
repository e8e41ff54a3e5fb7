import { clipText, textWidth } from '../drawing/text';
import { contains, GRID, grown, hullOf, runsOf, snapUp } from '../geometry';
import type { Arrow, Rect, Scene, ZoneOutline } from '../scene';
import { freeLabel, hoverLabel, LABEL_HEIGHT, labelAt } from './arrow-label';
import { createOccupancy, type Occupancy } from './occupancy';

type BareZone = Omit<ZoneOutline, 'label'>;

/** In the zone's top left corner, or further along its top if an arrow enters there. */
function labelZone(zone: BareZone, taken: Occupancy): ZoneOutline {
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

/** Puts each label where it hits no box, no other label, no outline and no other arrow. */
export function placeLabels({
  compact,
  boxes,
  frames,
  zones,
  arrows,
}: Pick<Scene, 'compact' | 'boxes' | 'frames' | 'arrows'> & { zones: BareZone[] }): Pick<Scene, 'zones' | 'arrows'> {
  const taken = createOccupancy();
  for (const rect of [...boxes, ...frames.map(({ panel }) => panel), ...[...frames, ...zones].flatMap(edgesOf)])
    taken.add(rect);
  for (const { id, points } of arrows) {
    for (const run of runsOf(points)) taken.add(grown(run, 1), id);
    taken.add(grown(hullOf(points.slice(-1)), GRID));
  }

  // A label must not make a compact picture any wider.
  const hull = hullOf([...boxes, ...frames, ...arrows.flatMap(({ points }) => points)]);
  const isFree = (rect: Rect, id: string): boolean => (!compact || contains(hull, rect)) && taken.isFree(rect, id);

  // Ten arrows that all say "telemetry" to one collector need to say it once.
  const said = new Set<string>();
  function labelArrow({ label: _, ...arrow }: Arrow): Arrow {
    if (arrow.text === '') return arrow;
    const remark = JSON.stringify([arrow.toId, arrow.text]);
    const free = arrow.kind === 'dependency' && said.has(remark) ? undefined : freeLabel(arrow, isFree);
    if (!free) return { ...arrow, label: { ...hoverLabel(arrow), crowded: true } };
    taken.add(free);
    said.add(remark);
    return { ...arrow, label: { ...free, crowded: false } };
  }

  return { zones: zones.map((zone) => labelZone(zone, taken)), arrows: arrows.map(labelArrow) };
}
