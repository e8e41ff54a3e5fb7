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
  /** Opening or closing a part changes the picture so much that the panel chooses its width anew. */
  openCount?: number;
}

/** A scene, with the width that its rows were wrapped to. */
export type Arranged = Scene & Pick<LayoutOptions, 'maxWidth'>;

type Layouts = ViewMemory['layouts'];
type KeptLayout = Pick<LayoutOptions, 'maxWidth' | 'previous'>;

/** The panel wraps its rows anew only when it has been resized by this much. */
const WIDTH_STEP = 48;
/** Narrow rows make a long picture and wide rows a small one. These widths, in panel widths, are tried. */
const ROW_WIDTHS = [1.1, 1.45, 1.8, 2.1] as const;
/** A picture this much smaller than the next width would gain little from it. */
const GOOD_ENOUGH = 0.85;
/** The panel's usual height, in panel widths. Its real height would rearrange the picture on every resize. */
const PANEL_HEIGHT = 1.6;

export function panelFraming(design: Design, focusId: string | undefined, width: number): Framing {
  const isPart = design.nodes.some(({ id, kind }) => id === focusId && kind !== 'system');
  return {
    focusId: isPart ? focusId : undefined,
    panelWidth: Math.max(1, Math.round(width / WIDTH_STEP)) * WIDTH_STEP,
    openCount: design.nodes.filter(({ expanded }) => expanded).length,
  };
}

export function arrange(design: Design, framing: Framing, memory: Pick<ViewMemory, 'pinned' | 'layouts'>): Arranged {
  const { focusId, panelWidth } = framing;
  const shown = focusId ? neighbourhoodOf(design, focusId) : design;
  const draw = (kept?: KeptLayout): Arranged => {
    const options = { maxWidth: kept?.maxWidth, compact: panelWidth !== undefined, pinned: memory.pinned };
    return { ...layOut(shown, { ...options, previous: kept?.previous }), maxWidth: kept?.maxWidth };
  };
  const kept = memory.layouts[keyOf(framing)] as KeptLayout | undefined;
  try {
    if (kept) return draw(kept);
  } catch {
    // The stored layout may come from another version of the extension.
  }
  return panelWidth ? largestInPanel(panelWidth, (maxWidth) => draw({ maxWidth })) : draw();
}

function largestInPanel(panelWidth: number, draw: (maxWidth: number) => Arranged): Arranged {
  const extentOf = ({ bounds }: Scene): number => Math.max(bounds.width, bounds.height / PANEL_HEIGHT);
  const [narrowest, ...wider] = ROW_WIDTHS;
  let best = draw(narrowest * panelWidth);
  for (const widths of wider) {
    if (extentOf(best) <= widths * panelWidth * GOOD_ENOUGH) break;
    const attempt = draw(widths * panelWidth);
    if (extentOf(attempt) < extentOf(best)) best = attempt;
  }
  return best;
}

/** On screen the breadcrumb names the system, so the title's room goes to the picture. */
export function untitled(scene: Arranged): Arranged {
  if (scene.title.length === 0) return scene;
  const { y, height } = scene.bounds;
  return { ...scene, title: [], bounds: { ...scene.bounds, y: y + TITLE_HEIGHT, height: height - TITLE_HEIGHT } };
}

/** Keeps this picture's layout and that of the whole picture, to which the user keeps coming back. */
export function keepLayout(layouts: Layouts, framing: Framing, { memory, compact, maxWidth }: Arranged): Layouts {
  const whole = keyOf({ ...framing, focusId: undefined });
  const kept: KeptLayout = { maxWidth, previous: { memory, compact } };
  return { [whole]: layouts[whole], [keyOf(framing)]: kept };
}

function keyOf({ focusId = '', panelWidth = 0, openCount = 0 }: Framing): string {
  return `${panelWidth} ${focusId} ${openCount}`;
}
