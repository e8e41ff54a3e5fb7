import { clipList, fitName, FONTS, oneLine } from '../../../src/diagram/drawing/text';
import { baselineFor } from '../../../src/diagram/finish/boxes';
import type { Box, Rect, Role, TextLine } from '../../../src/diagram/scene';
import { lidOf } from '../far-name';

/** Names are a little smaller than in a box, so that most need one line. */
const NAME_SCALE = 12 / FONTS.name.size;
const MOST_NAME_LINES = 2;
const LINE_HEIGHT = 14;
const PADDING = 3;
/** The sides of these shapes take room from the text. */
const SIDES: Partial<Record<Role, number>> = { gateway: 6, client: 4, queue: 8, worker: 6 };

/** The box in another place, with its name fitted anew and, if there is room, a caption under it. */
export function tileAt(box: Box, place: Rect, caption = ''): Box {
  const width = place.width - 2 * (PADDING + (SIDES[box.role] ?? 0));
  const height = place.height - lidOf(box.role);
  const name = fitName(oneLine(box.name) || box.id, width / NAME_SCALE, MOST_NAME_LINES);
  const size = name.size * NAME_SCALE;
  const texts: Pick<TextLine, 'text' | 'style' | 'size'>[] = name.lines.map((text) => ({ text, style: 'name', size }));
  if (caption && (texts.length + 1) * LINE_HEIGHT <= height) {
    texts.push({ text: clipList(caption, 'detail', width), style: 'detail' });
  }

  const middle = place.y + place.height - height / 2;
  const lines = texts.map((text, index): TextLine => {
    const y = baselineFor(middle + (index - (texts.length - 1) / 2) * LINE_HEIGHT, 'detail');
    return { ...text, anchor: 'middle', x: place.x + place.width / 2, y };
  });
  return { ...box, ...place, lines };
}
