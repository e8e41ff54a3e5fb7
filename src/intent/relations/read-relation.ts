import type { Frame } from '../grammar/frame';
import { readAsync } from './async';
import { readBan } from './bans';
import { readChoice } from './choices';
import type { Context } from './context';
import type { Draft } from './drafts';
import { readEllipsis } from './ellipses';
import { readFlow } from './flows';
import { readOwnership } from './ownership';
import { readPrivacy } from './privacy';
import { readCycles, readLayers, readShortcut } from './structure';

/** Undefined leaves the clause to the next reader; an empty list means that it was understood and states no rule. */
type Reader = (frame: Frame, context: Context, sentence: number) => Draft[] | undefined;

/** The more specific first: "never call it synchronously" is not "never call it". */
const READERS: Reader[] = [
  readCycles,
  readPrivacy,
  readAsync,
  readEllipsis,
  readLayers,
  readOwnership,
  readFlow,
  readShortcut,
  readBan,
  readChoice,
];

export function readRelation(frame: Frame, context: Context, sentence: number): Draft[] {
  for (const read of READERS) {
    const drafts = read(frame, context, sentence);
    if (drafts) return drafts;
  }
  return [];
}
