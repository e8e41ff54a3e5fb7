import { FONTS, widestWord, wrapText } from '../../src/diagram/drawing/text';
import type { Box, Role, TextLine } from '../../src/diagram/scene';

/** Below this scale small print is only noise, and a box shows nothing but its name, enlarged. */
export const FAR_SCALE = 0.72;

const SIZES = [20, 19, 18, 17, 16, 15, 14];
const LINE_HEIGHT = 1.1;
/** From the middle of a line down to its baseline, in ems. */
const BASELINE = 0.35;
const SIDE_PADDING = 8;
/** These shapes have a lid, which pushes their text down. */
const LIDDED: Role[] = ['store', 'cache', 'frontend'];
const LID = 10;

/** The name alone, as large as it can be while whole. Undefined when it cannot be enlarged. */
export function farName({ name, role, x, y, width, height }: Box): TextLine[] | undefined {
  const lid = LIDDED.includes(role) ? LID : 0;
  for (const size of SIZES) {
    // Text is measured at its usual size, so the room shrinks instead.
    const room = ((width - 2 * SIDE_PADDING) * FONTS.name.size) / size;
    const texts = wrapText(name, 'name', room, Infinity);
    const step = size * LINE_HEIGHT;
    const fits = texts.length * step <= height - lid - 6 && widestWord(name) <= room;
    if (!fits || texts.length === 0) continue;
    const first = y + (height + lid - (texts.length - 1) * step) / 2 + size * BASELINE;
    return texts.map((text, line) => ({
      text,
      size,
      style: 'name',
      anchor: 'middle',
      x: x + width / 2,
      y: first + line * step,
    }));
  }
  return undefined;
}
