import { hullOf } from '../geometry';
import type { Metrics } from '../metrics';
import type { LevelMemory, Point, Rect } from '../scene';
import type { Flow } from '../view/flows';
import type { Part } from '../view/parts';

export type Side = 'top' | 'bottom';

/** A flow as one level sees it: between two of its parts, or between a part and an edge of the frame around them. */
export interface Link {
  flow: Flow;
  from: Part | Side;
  to: Part | Side;
}

/** One line of boxes: a row of the convention, or a sub-row of it. */
export interface Layer {
  row: number;
  subRow: number;
  parts: Part[];
}

/**
 * Anything that takes up width on the layers from `first` to `last`: a part, the lane in which a long arrow runs
 * straight down, or a zone's wall. Layers count from 1; the level's top and bottom edges are layers of no height.
 */
export interface Column {
  key: string;
  kind: 'part' | 'lane' | 'left wall' | 'right wall';
  first: number;
  last: number;
  /** Its axis, and how far it reaches to either side. */
  x: number;
  left: number;
  right: number;
  /** Its index in the order from left to right, which all layers share. */
  rank: number;
  /** For a part, its place in the journey. */
  step: number;
  top: Port[];
  bottom: Port[];
  part?: Part;
  /** The inside of an open part. Its coordinates start at the column's axis and top. */
  inner?: Level;
  zone?: string;
  /** For a cache, the database that it fronts, and the other way round. */
  beside: Column[];
}

export interface Port {
  flow: Flow;
  column: Column;
  side: Side;
  /** From the column's axis. */
  offset: number;
  /** The offsets that it can slide to. */
  low: number;
  high: number;
  rail?: Rail;
  /** Set by a lane, or by the layout inside a frame. */
  fixed: boolean;
  /** Where the reply passes, if there is one: a grid step to the left (negative) or to the right. */
  replyOffset: number;
  outgoing: boolean;
  /** Its hop joins two parts of one layer. */
  turnsBack: boolean;
  /** Its hop joins two neighbours directly, side to side, and runs through no gap. */
  sideways: boolean;
  /** How much it matters that its arrow is short and straight. */
  weight: number;
  /** The other end of its hop. */
  far: Port;
}

/** The ports of one side that are free to slide, from left to right, and the offsets that they must stay within. */
export interface Rail {
  ports: Port[];
  low: number;
  high: number;
  /** The least distance between two of them. */
  pitch: number;
}

/** The stretch of an arrow that lies in one gap between layers. */
export interface Hop {
  from: Port;
  to: Port;
  /** The height of its horizontal run. */
  y: number;
}

/** The hops of one arrow, from tail to tip. */
export type Route = Hop[];

export interface Placed {
  part: Part;
  rect: Rect;
  panelWidth: number;
  /** Where the coordinates of `inner` start. */
  origin: Point;
  inner?: Level;
}

/** The finished layout of the top of the picture, or of the inside of one frame. */
export interface Level {
  extent: Rect;
  placed: Placed[];
  /** From tail to tip; a flow that leaves the level ends on its top or bottom edge. */
  paths: Map<Flow, Point[]>;
  rows: { row: number; y: number; height: number }[];
  zones: { id: string; rect: Rect }[];
  memory: LevelMemory[];
  /** The most parts in one layer, here or inside a frame. */
  mostAbreast: number;
  /** It follows the previous layout. */
  heldStill: boolean;
}

export interface Setting {
  metrics: Metrics;
  memory: Map<string, LevelMemory>;
  /** The width that the level should stay within. */
  maxWidth: number;
  /** The most boxes in one layer that the width allows. */
  perLayer: number;
}

export function layerKey({ row, subRow }: Layer): string {
  return `${row}.${subRow}`;
}

export function partKey(part: Part): string {
  return `part ${part.node.id}`;
}

export function portX(port: Port): number {
  return port.column.x + port.offset;
}

/** Gap `n` lies below layer `n`. */
export function gapOf({ column, side }: Port): number {
  return side === 'bottom' ? column.last : column.first - 1;
}

/** The columns at the far ends of a column's arrows, past any lane. */
export function neighboursOf({ top, bottom }: Column): Column[] {
  const neighbours: Column[] = [];
  for (const { far } of [...top, ...bottom]) {
    const end = far.column.kind === 'lane' ? far.column[far.side === 'top' ? 'bottom' : 'top'][0]?.far : far;
    if (end) neighbours.push(end.column);
  }
  return neighbours;
}

export function shareLayer(a: Column, b: Column): boolean {
  return a.first <= b.last && b.first <= a.last;
}

export function isWall({ kind }: Column): boolean {
  return kind === 'left wall' || kind === 'right wall';
}

/** The horizontal extent of some columns. */
export function spanOf(columns: readonly Column[]): Rect {
  return hullOf(columns.map(({ x, left, right }) => ({ x: x - left, y: 0, width: left + right })));
}
