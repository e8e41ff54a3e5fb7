import { groupBy } from '../../../model/collections';
import { median } from '../../geometry';
import type { Column, Side } from '../level';
import { mustPrecede } from './convention';

/** Small enough to break ties and no more. */
const HAIR = 1e-4;

function obeyConvention(parts: readonly Column[]): void {
  for (const a of parts) {
    for (const b of parts) {
      if (!mustPrecede(a, b)) continue;
      if (b.part?.tier === 'external') b.x = Math.max(b.x, a.x + HAIR);
      else if (a.x > b.x || a.beside.includes(b)) a.x = b.x - HAIR / 1000;
    }
  }
}

/**
 * Goes through the layers from one side, and pulls each column that starts there to the median of the columns that
 * it is joined to on that side. Here `x` is a position in the order, not pixels.
 */
export function sweep(columns: readonly Column[], from: Side): void {
  const startOf = (column: Column): number => (from === 'top' ? column.first : -column.last);
  const layers = [...groupBy(columns, startOf)].sort(([a], [b]) => a - b);
  for (const [, layer] of layers) {
    for (const column of layer) {
      const pulls = column[from]
        .filter(({ far }) => far.side !== from)
        .map(({ far }) => far.column.x + far.offset * HAIR * HAIR);
      column.x += ((median(pulls) ?? column.x) - column.x) * (1 - HAIR);
    }
    obeyConvention(layer.filter(({ part }) => part));
  }
  columns.toSorted((a, b) => a.x - b.x).forEach((column, index) => (column.x = index));
}
