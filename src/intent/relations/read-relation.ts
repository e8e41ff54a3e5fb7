import type { Frame } from '../grammar/frame';
import type { Context } from './context';
import type { Draft } from './drafts';
import { readAsync } from './flows/async';
import { readEllipsis } from './flows/ellipses';
import { readFlow } from './flows/forbidden';
import { readOwnership } from './flows/ownership';
import { readShortcut } from './flows/shortcuts';
import { readCycles } from './shapes/cycles';
import { readLayers, readNoSkipping } from './shapes/layers';
import { readPrivacy } from './shapes/privacy';
import { readBan } from './technologies/bans';
import { readChoice } from './technologies/choices';

/** Undefined leaves the clause to the next reader; an empty list means that it was understood and states no rule. */
type Reader = (frame: Frame, context: Context) => Draft[] | undefined;

/** The more specific first: "never call it synchronously" is not "never call it". */
const READERS: Reader[] = [
  readCycles,
  readPrivacy,
  readAsync,
  readNoSkipping,
  readEllipsis,
  readLayers,
  readOwnership,
  readFlow,
  readShortcut,
  readBan,
  readChoice,
];
/** "Never call it without a timeout" limits how, not whether, so most readers must leave it alone. */
const READERS_OF_MANNER: Reader[] = [readCycles, readPrivacy, readAsync, readBan];

export function readRelation(frame: Frame, context: Context): Draft[] {
  if (frame.cued('waiving') || hasLostSubject(frame)) return [];
  for (const read of frame.cued('manner') ? READERS_OF_MANNER : READERS) {
    const drafts = read(frame, context);
    if (drafts) return drafts;
  }
  return [];
}

/** "It must not use Redis" is about one thing, and if that is no part it must not become a ban on all of them. */
function hasLostSubject({ subject, verb, passive, leads }: Frame): boolean {
  const isLost = subject?.term.word === 'it' && subject.things.length === 0;
  return isLost && verb !== undefined && !passive && !leads('be', 'banned');
}
