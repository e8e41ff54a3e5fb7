import { besideAndBack, cornersOf, GRID, hullOf } from '../../../src/diagram/geometry';
import type { Arrow, Box, Point, Rect, Scene } from '../../../src/diagram/scene';
import { byId } from '../../../src/model/collections';
import { type Columns, columnsIn, inKeptOrder, MARGIN } from './columns';
import { tileAt } from './tile';

const CHANNEL = 6 * GRID;
const TILE_HEIGHT = 6 * GRID;
const ROW_PITCH = 7 * GRID;
const HUB = { width: 22 * GRID, height: 7 * GRID };
/** Between the hub and the nearest row. */
const CLEARANCE = 3 * GRID;

/**
 * One closed part with its callers above it and what it calls below, two abreast on a shared trunk. A trunk has no
 * room for labels, so each neighbour carries that of its flow. It takes a scene in which every arrow touches `hub`.
 */
export function aroundHub(scene: Scene, hub: Box, panelWidth: number, order: readonly string[]): Scene {
  const columns = columnsIn(panelWidth, CHANNEL);
  const outgoing = new Map(scene.arrows.filter(({ fromId }) => fromId === hub.id).map((arrow) => [arrow.toId, arrow]));
  const incoming = new Map(scene.arrows.filter(({ toId }) => toId === hub.id).map((arrow) => [arrow.fromId, arrow]));
  const isCalled = ({ id }: Box): boolean => outgoing.has(id) && outgoing.get(id)?.replyTo === undefined;
  const neighbours = inKeptOrder(scene.boxes, order).filter((box) => box !== hub);
  const callers = neighbours.filter((box) => !isCalled(box));
  const called = neighbours.filter(isCalled);

  const hubPlace = { ...HUB, x: columns.middle - HUB.width / 2, y: 0 };
  const above = (row: number): number => -CLEARANCE - TILE_HEIGHT - row * ROW_PITCH;
  const below = (row: number): number => HUB.height + CLEARANCE + row * ROW_PITCH;
  const detail = hub.lines.find(({ style }) => style === 'detail')?.text;
  const boxes = [
    ...callers.map((box, index) =>
      tileAt(box, slot(columns, index, callers.length, above), incoming.get(box.id)?.text),
    ),
    tileAt(hub, hubPlace, detail),
    ...called.map((box, index) => tileAt(box, slot(columns, index, called.length, below), outgoing.get(box.id)?.text)),
  ];

  const tiles = byId(boxes);
  const arrows = scene.arrows.map((arrow) => {
    const other = tiles.get(arrow.fromId === hub.id ? arrow.toId : arrow.fromId) ?? hubPlace;
    return { ...arrow, label: undefined, points: route(arrow, hub.id, hubPlace, other) };
  });
  const { y, height } = hullOf(boxes);
  const bounds = { x: 0, y: y - MARGIN, width: columns.width, height: height + 2 * MARGIN };
  return { ...scene, bounds, title: [], rows: [], boxes, arrows };
}

/** Rows are counted from the hub outwards. A tile that has no partner stands at the end of the trunk. */
function slot(columns: Columns, index: number, count: number, topOf: (row: number) => number): Rect {
  const y = topOf(Math.floor(index / 2));
  const isLeft = index % 2 === 0;
  if (isLeft && index === count - 1) {
    const width = Math.max(columns.tileWidth, HUB.width - 4 * GRID);
    return { x: columns.middle - width / 2, y, width, height: TILE_HEIGHT };
  }
  return { x: isLeft ? columns.left : columns.right, y, width: columns.tileWidth, height: TILE_HEIGHT };
}

function route({ fromId, toId }: Arrow, hubId: string, hub: Rect, other: Rect): Point[] {
  if (fromId === toId) return loopBeside(hub);
  const isBelow = other.y > hub.y;
  const outwards = branch(hub, other);
  const downwards = isBelow ? outwards : outwards.toReversed();
  const runsDown = isBelow === (fromId === hubId);
  return runsDown ? downwards : besideAndBack(downwards);
}

/** From the hub along the trunk, to the near side of a tile. */
function branch(hub: Rect, tile: Rect): Point[] {
  const x = hub.x + hub.width / 2;
  const isBelow = tile.y > hub.y;
  const start = { x, y: isBelow ? hub.y + hub.height : hub.y };
  const isOnTrunk = tile.x < x && x < tile.x + tile.width;
  if (isOnTrunk) return [start, { x, y: isBelow ? tile.y : tile.y + tile.height }];
  const y = tile.y + tile.height / 2;
  return cornersOf([start, { x, y }, { x: tile.x > x ? tile.x : tile.x + tile.width, y }]);
}

function loopBeside({ x, y, width, height }: Rect): Point[] {
  const [edge, turn] = [x + width, x + width + 3 * GRID];
  const [top, bottom] = [y + 2 * GRID, y + height - 2 * GRID];
  return [
    { x: edge, y: bottom },
    { x: turn, y: bottom },
    { x: turn, y: top },
    { x: edge, y: top },
  ];
}
