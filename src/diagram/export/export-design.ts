import type { Design } from '../../model/design';
import { layOut } from '../lay-out';
import { toLikeC4 } from './likec4';
import { toMermaid } from './mermaid';
import type { Theme } from './palette';
import { sceneToSvg } from './svg';

export type ExportFormat = 'mermaid' | 'svg' | 'likec4' | 'json';

const EXPORTERS: Record<ExportFormat, (design: Design, theme: Theme) => string> = {
  mermaid: toMermaid,
  svg: (design, theme) => sceneToSvg(layOut(design), theme),
  likec4: toLikeC4,
  json: (design) => `${JSON.stringify(design, undefined, 2)}\n`,
};

/** The text of a file in that format, ending in a newline. The theme matters to SVG alone. */
export function exportDesign(design: Design, format: ExportFormat, theme: Theme = 'light'): string {
  return EXPORTERS[format](design, theme);
}
