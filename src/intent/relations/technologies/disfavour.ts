import { type Frame, marked } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import { isKnown } from '../../names/thing';
import { type Context, isInUse } from '../context';
import { ban, type Draft } from '../drafts';
import { isNamedTech } from './preferences';

/**
 * "Pandas bloated the image, so it is banished", "if I see Lombok I'll reject the PR".
 * Only what the project does not have is banned on so little, since that can flag no code that exists.
 */
export function readDisfavour(frames: readonly Frame[], context: Context): Draft[] {
  if (context.cues.has('trouble') || context.isSideWork) return [];
  return frames.flatMap((frame, at) => {
    const [slot, second] = frame.slots.filter(({ things }) => things.some(isKnown));
    if (!slot || second || marked(slot, 'over') || frame.cued('manner')) return [];
    const isThreat = frame.terms[0]?.word === 'if' && frames[at + 1]?.has('avoid', 'disfavour', 'drop');
    const isTurnedDown = isThreat || (isAgainst(frame) && !frame.cued('conditional'));
    return isTurnedDown
      ? slot.things.filter((thing) => isNamedTech(thing) && !isInUse(thing, context)).map((thing) => ban(thing))
      : [];
  });
}

function isAgainst(frame: Frame): boolean {
  if (!frame.has('not')) return frame.has('disfavour', 'banned') && !is(frame.verb, 'use', 'adopt', 'choose', 'switch');
  const isNoLongerIt = frame.has('be') && (frame.has('chosen') || frame.says('option', 'choice', 'happening'));
  const isOurRefusal = frame.leads('we') && frame.says('will') && frame.has('use', 'adopt') && !frame.says('you');
  return isNoLongerIt || isOurRefusal;
}
