import { type Frame, type Slot, slotAfter } from '../grammar/frame';
import { is } from '../grammar/terms';
import { nodeThing, type Thing } from '../names/thing';
import { codeIn, type Context, knownIn } from './context';
import { type Draft, keepPrivate, onlyThrough } from './drafts';

/** "Redis is internal only", "never expose the database", "only the gateway is public". */
export function readPrivacy(frame: Frame, context: Context): Draft[] | undefined {
  const isPublished = is(frame.verb, 'publish') && frame.slots.some(({ term }) => /\bports?$/.test(term.word));
  const isOpen = frame.has('public') || isPublished || (frame.has('expose') && !reachedBy(frame));
  if (!isOpen && !frame.has('private')) return frame.has('expose') ? readReach(frame) : undefined;
  const slots = frame.slots.filter((slot) => exposable(slot).length && !slot.marks.has('through'));
  const [first] = slots;
  if (!isOpen && (reachedBy(frame) || (is(first?.term, 'libraryNoun') && /client|sdk/.test(first?.term.word ?? ''))))
    return undefined;
  const isDenied = frame.has('not', 'nobody', 'banned', 'avoid', 'outOf');
  const exception = slotAfter(frame, 'except');
  const isTheOnly =
    first?.marks.has('only') ||
    frame.clause.terms.some(({ word }, at) => word === 'only' && frame.clause.terms[at - 1]?.word === 'the');
  if (isOpen && !frame.has('private') && (isDenied ? exception && exposable(exception).length : isTheOnly)) {
    return allBut(exposable(isDenied ? exception : first), context);
  }
  if (frame.has('else') && !first && (isDenied || frame.has('private'))) {
    const open = context.earlier.slice(0, 2).flatMap((said) => said.frame.slots.flatMap(exposable));
    return allBut(open, context);
  }
  if (frame.has('private') ? isDenied && frame.negated && !isOpen : !isDenied) return undefined;
  if (!first)
    return frame.slots.some(({ things }) => things.length) ? undefined : earlierPart(context).map(keepPrivate);
  if (isAboutSomethingElse(frame, first)) return undefined;
  const isOrder =
    frame.has('must', 'keep', 'stay', 'helper', 'banned', 'only', 'private', 'may', 'avoid') ||
    !frame.has('be') ||
    frame.clause.terms.some(({ word }) => word === 'never');
  const isComplaint =
    !frame.has('must', 'keep', 'private') &&
    !context.cues.has('standing') &&
    ((context.cues.has('trouble') && frame.has('be', 'may')) ||
      (frame.leads('we') && frame.has('may') && is(frame.verb, 'call')));
  return isOrder && !isComplaint ? exposable(first).map(keepPrivate) : [];
}

function exposable(slot: Slot | undefined): Thing[] {
  return knownIn(slot).filter(
    ({ node, sort, partLike, tech }) => node ?? partLike ?? (sort === 'category' || (sort === 'tech' && tech?.tier)),
  );
}

/** "Don't expose the password in the API", "the API must not call the internet", "make the method private". */
function isAboutSomethingElse(frame: Frame, part: Slot): boolean {
  const otherObject = frame.slots.some(
    (slot) =>
      slot !== part &&
      slot.bare &&
      slot.things.length &&
      !exposable(slot).length &&
      !is(slot.term, 'storeNoun', 'runningNoun', 'public', 'private', 'payloadNoun') &&
      !slot.marks.has('be'),
  );
  const isCaller =
    !part.afterVerb && is(frame.verb, 'call', 'import', 'use', 'send') && !frame.passive && !is(frame.verb, 'light');
  return otherObject || isCaller;
}

function reachedBy(frame: Frame): Slot | undefined {
  return frame.slots.find((slot) => (slot.marks.has('from') || slot.marks.has('to')) && codeIn(slot).length);
}

/** "Postgres is only reachable from the API". */
function readReach(frame: Frame): Draft[] | undefined {
  const owners = codeIn(reachedBy(frame));
  if (!frame.has('only') || frame.negated) return undefined;
  return exposable(frame.slots[0]).flatMap((thing) => [keepPrivate(thing), onlyThrough(thing, owners)]);
}

function earlierPart({ earlier }: Context): Thing[] {
  return exposable(earlier[0]?.frame.slots.find(({ bare }) => bare));
}

function allBut(open: Thing[], { names }: Context): Draft[] {
  if (!open.length) return [];
  return names.vocabulary.nodes
    .filter(({ kind, tier }) => kind === 'component' && !['client', 'external', 'edge'].includes(tier ?? ''))
    .filter(({ id }) => !open.some(({ node }) => node?.id === id))
    .map((node) => keepPrivate(nodeThing(node, node.name)));
}
