import type { TextLine, TextStyle } from '../scene';

export const FONTS: Record<TextStyle, { size: number; weight: number; lineHeight: number }> = {
  title: { size: 20, weight: 600, lineHeight: 28 },
  name: { size: 13, weight: 600, lineHeight: 16 },
  detail: { size: 11, weight: 400, lineHeight: 14 },
  label: { size: 11, weight: 400, lineHeight: 14 },
  caption: { size: 11, weight: 600, lineHeight: 14 },
};

/** Advances in ems, a little above those of the usual interface fonts. The first match counts. */
const ADVANCES: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ijlI.,:;'|! ]/, 0.29],
  [/[frt()[\]/\\-]/, 0.39],
  [/[mwMW@%…]/, 0.9],
  [/[A-Z&]/, 0.69],
  [/[!-~]/, 0.57],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uff60]/u, 1],
  [/\p{Lu}/u, 0.76],
];
const OTHER_ADVANCE = 0.64;
const BOLD_STRETCH = 1.06;

/** White space, and the characters that XML forbids or that would reorder the text around them. */
const BLANKS = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]+/gu;
/** After a space or a separator, inside camelCase, or before the suffix of a name like `paymentservice`. */
const BREAK_POINT = /(?<=[ /_.-])|(?<=\p{Ll})(?=\p{Lu}|service|server|processor|generator)/u;

function advanceOf(character: string): number {
  return ADVANCES.find(([pattern]) => pattern.test(character))?.[1] ?? OTHER_ADVANCE;
}

const ASCII_ADVANCES = Array.from({ length: 128 }, (_, code) => advanceOf(String.fromCharCode(code)));

/** An estimate, so that the layout needs no browser and is the same everywhere. */
export function textWidth(text: string, style: TextStyle): number {
  const { size, weight } = FONTS[style];
  let ems = 0;
  for (const character of text) ems += ASCII_ADVANCES[character.charCodeAt(0)] ?? advanceOf(character);
  return ems * size * (weight > 400 ? BOLD_STRETCH : 1);
}

export function oneLine(text: string): string {
  return text.replace(BLANKS, ' ').trim();
}

function longestStart(pieces: Iterable<string>, style: TextStyle, width: number): string {
  let start = '';
  for (const piece of pieces) {
    if (textWidth((start + piece).trimEnd(), style) > width) break;
    start += piece;
  }
  return start;
}

/** One line, with an ellipsis if it had to be cut. */
export function clipText(text: string, style: TextStyle, width: number): string {
  const line = oneLine(text);
  if (textWidth(line, style) <= width) return line;
  return `${longestStart(line, style, width - textWidth('…', style)).trimEnd()}…`;
}

/** One line; a list loses whole items from its end before any word is cut. */
export function clipList(text: string, style: TextStyle, width: number): string {
  const items = oneLine(text).split(', ');
  const kept = longestStart(
    items.map((item, index) => (index > 0 ? `, ${item}` : item)),
    style,
    width,
  );
  return kept || clipText(items[0] ?? '', style, width);
}

export function wrapText(text: string, style: TextStyle, width: number, maxLines: number): string[] {
  const rest = oneLine(text);
  if (rest === '') return [];
  if (maxLines <= 1 || textWidth(rest, style) <= width) return [clipText(rest, style, width)];
  const first = longestStart(rest.split(BREAK_POINT), style, width) || longestStart(rest, style, width);
  return [first.trimEnd(), ...wrapText(rest.slice(first.length), style, width, maxLines - 1)];
}

/** The width of the longest piece of a name that cannot be broken over two lines. */
export function widestWord(name: string): number {
  return Math.max(
    ...oneLine(name)
      .split(BREAK_POINT)
      .map((word) => textWidth(word.trimEnd(), 'name')),
  );
}

/** The lines of a name, in a slightly smaller font if that saves it from being cut or a word from being broken. */
export function fitName(name: string, width: number, maxLines: number): { lines: string[]; size: number } {
  if (textWidth(name, 'name') <= width) return { lines: wrapText(name, 'name', width, 1), size: FONTS.name.size };
  for (let size = FONTS.name.size; size >= FONTS.detail.size; size--) {
    const room = (width * FONTS.name.size) / size;
    const lines = wrapText(name, 'name', room, maxLines);
    if (widestWord(name) <= room && !lines.at(-1)?.endsWith('…')) return { lines, size };
  }
  return { lines: wrapText(name, 'name', width, maxLines), size: FONTS.name.size };
}

/** The attributes of the SVG `text` element that draws a line. */
export function textAttributes({
  x,
  y,
  style,
  anchor,
  turned,
  size = FONTS[style].size,
}: TextLine): Record<string, string | number> {
  const { weight } = FONTS[style];
  const attributes = { x, y, 'font-size': size, 'font-weight': weight, 'text-anchor': anchor };
  return turned ? { ...attributes, transform: `rotate(-90 ${x} ${y})` } : attributes;
}
