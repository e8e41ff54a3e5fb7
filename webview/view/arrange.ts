import { TITLE_HEIGHT } from '../../src/diagram/finish/surround';
import { layOut } from '../../src/diagram/lay-out';
import { neighbourhoodOf } from '../../src/diagram/neighbourhood';
import type { LayoutOptions, Scene } from '../../src/diagram/scene';
import type { Design } from '../../src/model/design';
import type { ViewMemory } from '../../src/model/protocol';

/** Which picture of the design is wanted. With a `panelWidth` it is the side panel's, drawn small. */
export interface Framing {
  focusId?: string;
  panelWidth?: number;
}

type Layouts = ViewMemory['layouts'];

/** The panel wraps its rows anew only when it has been resized by this much. */
const WIDTH_STEP = 48;
/** Up to this many boxes the panel draws at nearly full size. More would make a long tangle, so they get more room. */
const FEW_BOXES = 10;
const PANEL_SCALES = { few: 0.9, many: 0.55 };

export function panelFraming(design: Design, focusId: string | undefined, width: number): Framing {
  const isPart = design.nodes.some(({ id, kind }) => id === focusId && kind !== 'system');
  return {
    focusId: isPart ? focusId : undefined,
    panelWidth: Math.max(1, Math.round(width / WIDTH_STEP)) * WIDTH_STEP,
  };
}

export function arrange(design: Design, framing: Framing, memory: Pick<ViewMemory, 'pinned' | 'layouts'>): Scene {
  const { focusId, panelWidth } = framing;
  const shown = focusId ? neighbourhoodOf(design, focusId) : design;
  const isCrowd = !focusId && shown.nodes.filter(({ kind }) => kind !== 'system').length > FEW_BOXES;
  const maxWidth = panelWidth && panelWidth / PANEL_SCALES[isCrowd ? 'many' : 'few'];
  const options = { maxWidth, compact: panelWidth !== undefined, pinned: memory.pinned };
  try {
    return layOut(shown, { ...options, previous: memory.layouts[keyOf(framing)] as LayoutOptions['previous'] });
  } catch {
    // The stored layout may come from another version of the extension.
    return layOut(shown, options);
  }
}

/** On screen the breadcrumb names the system, so the title's room goes to the picture. */
export function untitled(scene: Scene): Scene {
  if (scene.title.length === 0) return scene;
  const { y, height } = scene.bounds;
  return { ...scene, title: [], bounds: { ...scene.bounds, y: y + TITLE_HEIGHT, height: height - TITLE_HEIGHT } };
}

/** Keeps this picture's layout and that of the whole picture, to which the user keeps coming back. */
export function keepLayout(layouts: Layouts, framing: Framing, { memory, compact }: Scene): Layouts {
  const whole = keyOf({ panelWidth: framing.panelWidth });
  return { [whole]: layouts[whole], [keyOf(framing)]: { memory, compact } };
}

function keyOf({ focusId = '', panelWidth = 0 }: Framing): string {
  return `${panelWidth} ${focusId}`;
}
