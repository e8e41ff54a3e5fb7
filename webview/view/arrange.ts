import { layOut } from '../../src/diagram/lay-out';
import { neighbourhoodOf } from '../../src/diagram/neighbourhood';
import type { LayoutOptions, Scene } from '../../src/diagram/scene';
import type { Design } from '../../src/model/design';
import type { ViewMemory } from '../../src/model/protocol';

/** Which picture of the design is wanted. With a `maxWidth` it is the side panel's, drawn small. */
export interface Framing {
  focusId?: string;
  maxWidth?: number;
}

type Layouts = ViewMemory['layouts'];

/** The panel wraps its rows anew only when it has been resized by this much. */
const WIDTH_STEP = 64;
/** Text is still easy to read at this scale, and a row holds one more box. */
const PANEL_SCALE = 0.8;

export function panelFraming(design: Design, focusId: string | undefined, width: number): Framing {
  const isPart = design.nodes.some(({ id, kind }) => id === focusId && kind !== 'system');
  const steps = Math.max(1, Math.round(width / PANEL_SCALE / WIDTH_STEP));
  return { focusId: isPart ? focusId : undefined, maxWidth: steps * WIDTH_STEP };
}

export function arrange(design: Design, framing: Framing, memory: Pick<ViewMemory, 'pinned' | 'layouts'>): Scene {
  const { focusId, maxWidth } = framing;
  const shown = focusId ? neighbourhoodOf(design, focusId) : design;
  const options = { maxWidth, compact: maxWidth !== undefined, pinned: memory.pinned };
  try {
    return layOut(shown, { ...options, previous: memory.layouts[keyOf(framing)] as LayoutOptions['previous'] });
  } catch {
    // The stored layout may come from another version of the extension.
    return layOut(shown, options);
  }
}

/** Keeps this picture's layout and that of the whole picture, to which the user keeps coming back. */
export function keepLayout(layouts: Layouts, framing: Framing, { memory, compact }: Scene): Layouts {
  const whole = keyOf({ maxWidth: framing.maxWidth });
  return { [whole]: layouts[whole], [keyOf(framing)]: { memory, compact } };
}

function keyOf({ focusId = '', maxWidth = 0 }: Framing): string {
  return `${maxWidth} ${focusId}`;
}
