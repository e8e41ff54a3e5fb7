import { GRID, grown, overlaps } from '../geometry';
import type { Point, Rect } from '../scene';

/** What can lie on a point of the grid, as bits. */
export const BLOCKED = 1;
export const NEAR_A_BOX = 2;
export const VERTICAL_ARROW = 4;
export const HORIZONTAL_ARROW = 8;

/** The grid points of one area, row by row. Its rim is blocked, so a search never has to check for the edge. */
export interface Terrain {
  cells: Uint8Array;
  columns: number;
  cellAt(point: Point): number;
  pointAt(cell: number): Point;
}

/** `margin` widens the arrows, for a path that needs room for its reply. */
export function mapTerrain(area: Rect, obstacles: readonly Rect[], runs: readonly Rect[], margin: number): Terrain {
  const [columns, rows] = [area.width / GRID + 1, area.height / GRID + 1];
  const cells = new Uint8Array(columns * rows).fill(BLOCKED);
  for (let row = 1; row < rows - 1; row++) cells.fill(0, row * columns + 1, (row + 1) * columns - 1);

  function paint(rect: Rect, bit: number): void {
    if (!overlaps(rect, area)) return;
    const [left, top] = [(rect.x - area.x) / GRID, (rect.y - area.y) / GRID];
    const [right, bottom] = [
      Math.min(columns - 1, left + rect.width / GRID),
      Math.min(rows - 1, top + rect.height / GRID),
    ];
    for (let row = Math.max(0, top); row <= bottom; row++) {
      for (let cell = row * columns + Math.max(0, left); cell <= row * columns + right; cell++) {
        cells[cell] = (cells[cell] ?? 0) | bit;
      }
    }
  }

  for (const obstacle of obstacles) {
    paint(obstacle, BLOCKED);
    paint(grown(obstacle, GRID), NEAR_A_BOX);
  }
  for (const run of runs) paint(grown(run, margin), run.width === 0 ? VERTICAL_ARROW : HORIZONTAL_ARROW);
  return {
    cells,
    columns,
    cellAt: ({ x, y }) => ((y - area.y) / GRID) * columns + (x - area.x) / GRID,
    pointAt: (cell) => ({ x: area.x + (cell % columns) * GRID, y: area.y + Math.floor(cell / columns) * GRID }),
  };
}
