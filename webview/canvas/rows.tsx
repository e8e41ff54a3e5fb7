import type { VNode } from 'preact';
import { grown } from '../../src/diagram/geometry';
import type { Row } from '../../src/diagram/scene';
import { BAND_PADDING } from '../view/drawn';
import { TextLines } from './text-lines';

/** The labelled rows of the convention. Their tint lies over the drawing, so that a label on a band matches it. */
export function Rows({ rows }: { rows: Row[] }): VNode {
  return (
    <g class="rows">
      {rows
        .filter(({ lines }) => lines.length > 0)
        .map((row) => (
          <g key={row.name}>
            <rect {...grown(row, BAND_PADDING)} rx={12} />
            <g class="caption">
              <TextLines lines={row.lines} />
            </g>
          </g>
        ))}
    </g>
  );
}
