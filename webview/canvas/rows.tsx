import type { VNode } from 'preact';
import { grown } from '../../src/diagram/geometry';
import type { Row } from '../../src/diagram/scene';
import { TextLines } from './text-lines';

const BAND_PADDING = 12;

/** The labelled rows of the convention. Their tint lies over the drawing, so that a label on a band matches it. */
export function Rows({ rows }: { rows: Row[] }): VNode {
  return (
    <g class="rows">
      {rows
        .filter(({ lines }) => lines.length > 0)
        .map((row) => (
          <g key={row.name}>
            <rect {...grown(row, BAND_PADDING)} rx={12} />
            <TextLines lines={row.lines} />
          </g>
        ))}
    </g>
  );
}
