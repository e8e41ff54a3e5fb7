import { redact } from '../../model/redact';

/** A file's diff, or a stretch of one that is too long for a single call. */
export interface Piece {
  file: string;
  text: string;
}

const MAX_BATCH_CHARACTERS = 60_000;
const MAX_BATCH_PIECES = 40;
const HUNK = /^@@ -\S+ \+(\d+)/;

/** The diff with the file's present line numbers, split where it must be. None of it is left out. */
export function piecesOf(file: string, diff: string): Piece[] {
  const room = MAX_BATCH_CHARACTERS / 2;
  const lines = numbered(redact(diff)).flatMap((line) =>
    Array.from({ length: Math.ceil(line.length / room) }, (_, at) => line.slice(at * room, (at + 1) * room)),
  );
  const stretches = packed(lines, ({ length }) => length + 1, room, Infinity);
  return stretches.map((stretch, at) => ({
    file,
    text: [`== ${file}${stretches.length > 1 ? ` (part ${at + 1} of ${stretches.length})` : ''}`, ...stretch].join(
      '\n',
    ),
  }));
}

export function batchesOf<T extends Piece>(pieces: readonly T[]): T[][] {
  return packed(pieces, ({ text }) => text.length, MAX_BATCH_CHARACTERS, MAX_BATCH_PIECES);
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join('\n\n');
}

function numbered(diff: string): string[] {
  let next: number | undefined;
  return diff.split('\n').flatMap((line) => {
    const start = HUNK.exec(line)?.[1];
    if (start !== undefined) next = Number(start);
    if (start !== undefined) return '…';
    if (next === undefined || line === '' || line.startsWith('\\')) return [];
    return line.startsWith('-')
      ? `-| ${line.slice(1)}`
      : `${line.startsWith('+') ? '+' : ''}${next++}| ${line.slice(1)}`;
  });
}

function packed<T>(items: readonly T[], sizeOf: (item: T) => number, maxSize: number, maxItems: number): T[][] {
  const packs: T[][] = [];
  let size = 0;
  for (const item of items) {
    const last = packs.at(-1);
    const fits = last && last.length < maxItems && size + sizeOf(item) <= maxSize;
    size = sizeOf(item) + (fits ? size : 0);
    if (fits) last.push(item);
    else packs.push([item]);
  }
  return packs;
}
