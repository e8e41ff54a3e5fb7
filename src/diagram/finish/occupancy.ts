import { overlaps } from '../geometry';
import type { Rect } from '../scene';

const CELL = 192;
const CELLS_ACROSS = 2 ** 20;

/** A spatial index of rectangles, so that finding a free place does not get slower as the picture grows. */
export interface Occupancy {
  add(rect: Rect, owner?: string): void;
  /** Whether `rect` overlaps nothing but what `owner` added. */
  isFree(rect: Rect, owner?: string): boolean;
}

function cellsOf({ x, y, width, height }: Rect): number[] {
  const cells: number[] = [];
  for (let row = Math.floor(y / CELL); row * CELL <= y + height; row++) {
    for (let column = Math.floor(x / CELL); column * CELL <= x + width; column++)
      cells.push(row * CELLS_ACROSS + column);
  }
  return cells;
}

export function createOccupancy(): Occupancy {
  const cells = new Map<number, { rect: Rect; owner?: string }[]>();
  return {
    add(rect, owner) {
      const entry = { rect, owner };
      for (const cell of cellsOf(rect)) {
        const entries = cells.get(cell);
        if (entries) entries.push(entry);
        else cells.set(cell, [entry]);
      }
    },
    isFree: (rect, owner) =>
      !cellsOf(rect).some((cell) =>
        cells.get(cell)?.some((entry) => overlaps(entry.rect, rect) && (owner === undefined || entry.owner !== owner)),
      ),
  };
}
