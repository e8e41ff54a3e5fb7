import { byId } from '../model/collections';
import type { Design } from '../model/design';
import { arrowsOf } from './finish/arrows';
import { boxesOf } from './finish/boxes';
import { placeLabels } from './finish/labels';
import { surround } from './finish/surround';
import { layOutLevel } from './level/lay-out-level';
import type { Level } from './level/level';
import { metricsFor } from './metrics';
import { pinBoxes } from './pinning/pin-boxes';
import type { LayoutOptions, Scene } from './scene';
import { visibleFlows, type Flow } from './view/flows';
import { visibleParts, type Part } from './view/parts';
import { ROW_NAMES } from './view/tiers';

/** Holds the previous picture still if that fits the width; otherwise tries fewer and fewer boxes side by side. */
function layOutWithinWidth(
  top: Part[],
  flows: Flow[],
  { previous, compact = false, maxWidth = Infinity }: LayoutOptions,
): Level {
  const metrics = metricsFor(compact);
  const room = maxWidth - 2 * metrics.margin;
  const memory = byId(previous?.compact === compact ? previous.memory : []);
  const perLayer = Math.max(1, Math.floor((room + metrics.boxGap) / (metrics.boxWidth + metrics.boxGap)));
  return layOutLevel(top, flows, { metrics, memory, maxWidth: room, perLayer });
}

/** The picture of a design. The same design and options always give the same picture. */
export function layOut(design: Design, options: LayoutOptions = {}): Scene {
  const compact = options.compact ?? false;
  const { system, top, partOf } = visibleParts(design);
  const flows = visibleFlows(design.connections, partOf);
  const level = layOutWithinWidth(top, flows, options);

  const parts = boxesOf(level, metricsFor(compact));
  const [frames, boxes] = [parts.filter((part) => 'panel' in part), parts.filter((part) => !('panel' in part))];
  const zones = level.zones.map(({ id, rect }) => ({
    ...rect,
    id,
    name: design.zones.find((zone) => zone.id === id)?.name ?? id,
    partIds: top.filter(({ node }) => node.zone === id).map(({ node }) => node.id),
  }));
  const content = { compact, frames, boxes, ...placeLabels({ boxes, frames, zones, arrows: arrowsOf(flows, level) }) };
  const rows = level.rows.map(({ row, ...band }) => ({ ...band, name: ROW_NAMES[row] ?? '' }));
  const scene = { ...content, ...surround(content, rows, system?.name ?? ''), memory: level.memory };
  return options.pinned ? pinBoxes(scene, options.pinned) : scene;
}
