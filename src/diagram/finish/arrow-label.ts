import { unique } from '../../model/collections';
import { clipList, clipText, textWidth } from '../drawing/text';
import { cheapest, GRID, hullOf, runsOf, snap, snapUp } from '../geometry';
import type { Arrow, Label, Point, Rect } from '../scene';
import { baselineFor } from './boxes';

export const LABEL_HEIGHT = 2 * GRID;
const LABEL_WIDTHS = [20 * GRID, 11 * GRID];
const WIDEST_HOVER_LABEL = 32 * GRID;
/** The places that are tried along each run. */
const TRIES = 6;

export function labelAt(rect: Rect, text: string, style: 'label' | 'caption'): Label {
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

/** Top left corners of the places on the line, the run nearest the tip first. */
function* placesOn(points: readonly Point[], width: number): Generator<Point> {
  const [before, tip] = points.slice(-2);
  // Labels just above their arrows' heads line up along the row.
  if (before && tip && tip.y - before.y >= 5 * GRID) yield { x: tip.x - width / 2, y: tip.y - 2 * LABEL_HEIGHT };
  for (const run of runsOf(points).reverse()) {
    if (run.width === 0) yield* spotsDown(run).map((y) => ({ x: run.x - width / 2, y }));
    else yield* spotsAlong(run.x + GRID, run.width - width - 2 * GRID).map((x) => ({ x, y: run.y - GRID }));
  }
}

function* placesBeside(points: readonly Point[], width: number): Generator<Point> {
  for (const run of runsOf(points).reverse()) {
    if (run.width === 0) for (const x of [run.x, run.x - width]) yield* spotsDown(run).map((y) => ({ x, y }));
    else
      for (const y of [run.y - LABEL_HEIGHT, run.y]) yield* spotsAlong(run.x, run.width - width).map((x) => ({ x, y }));
  }
}

function spotsDown({ y, height }: Rect): number[] {
  return spotsAlong(y + GRID, height - LABEL_HEIGHT - 2 * GRID);
}

function sizeOf(text: string): Pick<Rect, 'width' | 'height'> {
  return { width: snapUp(textWidth(text, 'label') + 3, 2 * GRID), height: LABEL_HEIGHT };
}

/** The whole text if there is room for it, or else its start. */
export function freeLabel(
  { id, text, points }: Arrow,
  isFree: (rect: Rect, arrowId: string) => boolean,
): Label | undefined {
  for (const short of unique(LABEL_WIDTHS.map((width) => shortened(text, width)))) {
    const size = sizeOf(short);
    for (const places of [placesOn, placesBeside]) {
      for (const place of places(points, size.width)) {
        if (isFree({ ...place, ...size }, id)) return labelAt({ ...place, ...size }, short, 'label');
      }
    }
  }
  return undefined;
}

function shortened(text: string, width: number): string {
  const start = clipList(text, 'label', width);
  return start === text || start.endsWith('…') ? start : `${start}, …`;
}

/** On the middle of the longest run, over whatever is there. */
export function hoverLabel({ text, points }: Arrow): Label {
  const run = cheapest(runsOf(points), ({ width, height }) => -width - height) ?? hullOf(points);
  const short = clipText(text, 'label', WIDEST_HOVER_LABEL);
  const size = sizeOf(short);
  const place = { x: snap(run.x + (run.width - size.width) / 2), y: snap(run.y + run.height / 2) - GRID };
  return labelAt({ ...place, ...size }, short, 'label');
}
