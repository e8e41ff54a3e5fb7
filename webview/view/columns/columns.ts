import { clamp, GRID } from '../../../src/diagram/geometry';

/** Two columns of tiles, with a channel between them in which the arrows run. */
export interface Columns {
  width: number;
  tileWidth: number;
  left: number;
  right: number;
  /** The middle of the channel. */
  middle: number;
  channel: number;
}

export const MARGIN = GRID;
const NARROWEST_TILE = 12 * GRID;
const WIDEST_TILE = 22 * GRID;

export function columnsIn(panelWidth: number, channel: number): Columns {
  const tileWidth = clamp((panelWidth - channel) / 2 - MARGIN, NARROWEST_TILE, WIDEST_TILE);
  const middle = MARGIN + tileWidth + channel / 2;
  return { width: 2 * middle, tileWidth, left: MARGIN, right: middle + channel / 2, middle, channel };
}

/** Parts that were there before keep their order, and new ones follow in reading order, so that no tile is displaced. */
export function inKeptOrder<Part extends { id: string; x: number; y: number }>(
  parts: readonly Part[],
  order: readonly string[],
): Part[] {
  const ranks = new Map(order.map((id, rank) => [id, rank]));
  const rankOf = ({ id }: Part): number => ranks.get(id) ?? order.length;
  return parts.toSorted((a, b) => rankOf(a) - rankOf(b) || a.y - b.y || a.x - b.x);
}
