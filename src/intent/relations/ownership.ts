import { type Frame, objectOf, type Slot, slotAfter, subjectOf } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { codeIn, type Context, knownIn } from './context';
import { type Access, type Draft, onlyThrough } from './drafts';
import { isFlowClause } from './flows';
import { actorsOf, linkOf } from './link';

/** Everything that says who alone may use something. */
export function readOwnership(frame: Frame, context: Context): Draft[] | undefined {
  if (frame.cued('manner')) return undefined;
  if (is(frame.verb, 'own')) return readOwning(frame);
  return (isFlowClause(frame) ? readExclusiveUse(frame, context) : undefined) ?? readConfinement(frame, context);
}

export function owned(things: Thing[], owners: Thing[], access?: Access, scope?: Thing): Draft[] | undefined {
  const others = things.filter(({ key }) => !owners.some((owner) => owner.key === key));
  if (!others.length || !owners.length || ![...others, ...owners].some(isKnown)) return undefined;
  return others.map((thing) => onlyThrough(thing, owners, thing.sort === 'code' ? undefined : access, scope));
}

/** "Billing owns the invoices table", "Stripe is owned by billing". */
function readOwning(frame: Frame): Draft[] | undefined {
  const [subject, object] = [subjectOf(frame), objectOf(frame) ?? slotAfter(frame, 'from', 'of', 'for')];
  if (frame.negated) return undefined;
  const [owner, property] = frame.passive ? [object, subject] : [subject, object];
  const things = knownIn(property).filter(({ sort }) => sort !== 'code' && sort !== 'unknown');
  const [topics, others] = [
    things.filter(({ sort }) => sort === 'topic'),
    things.filter(({ sort }) => sort !== 'topic'),
  ];
  const drafts = [...(owned(others, codeIn(owner)) ?? []), ...(owned(topics, codeIn(owner), 'produce') ?? [])];
  return drafts.length ? drafts : undefined;
}

/** "Only billing calls Stripe", "nothing but billing does", "nobody else queries it", "only call it from billing". */
function readExclusiveUse(frame: Frame, context: Context): Draft[] | undefined {
  const link = linkOf(frame);
  const { actor, targets, access } = link;
  if (link.cargo) return undefined;
  const denied = frame.negated || frame.has('banned');
  const exception = slotAfter(frame, 'except');
  if (denied && exception && (!actor || !exception.afterVerb)) return owned(targets, codeIn(exception), access);
  if (denied && exception && actor && exception.marks.has('in'))
    return owned(targets, codeIn(exception), access, codeIn(actor)[0]);
  if (denied && !actor && frame.has('else')) return owned(targets, earlierOwners(targets, context), access);
  if (denied) return undefined;
  const named = frame.slots.findLast((slot) => slot.afterVerb && slot.marks.has('be') && slot !== link.target);
  if (named && frame.leads('only')) return owned(targets, codeIn(named), access);
  const isTheOnly =
    frame.slots.some(({ marks }) => marks.has('only') && marks.has('be')) ||
    (frame.leads('only') && frame.leads('relative', 'article') && frame.leads('relative', 'be'));
  const isSole =
    actor?.marks.has('only') ||
    isTheOnly ||
    (frame.leads('only') && actor && !actor.bare) ||
    frame.clause.terms.some(({ word }) => word === 'alone');
  const isDescribed = frame.leads('relative') && !frame.leads('article', 'be');
  if (actor && isSole) return isDescribed ? [] : owned(targets, actorsOf(link, frame), access);
  const through = slotAfter(frame, 'through');
  const isGeneral = frame.has('only', 'all', 'must') || frame.cued('standing');
  if (!actor && through && isGeneral && !through.marks.has('not')) return owned(targets, codeIn(through), access);
  return actor && !actor.bare && frame.leads('all') ? owned(targets, codeIn(actor), access) : undefined;
}

export function earlierOwners(things: Thing[], { earlier }: Context): Thing[] {
  const named = things.flatMap(({ owner }) => owner ?? []);
  if (named.length) return named;
  const isOwner = (slot: Slot): boolean => codeIn(slot).some(({ key }) => !things.some((thing) => thing.key === key));
  const said = earlier.slice(0, 3).find(({ frame }) => frame.slots.some(isOwner));
  return said?.stated ? codeIn(said.frame.slots.find(isOwner)) : [];
}

/** "Prisma stays inside src/db", "all Stripe calls go through billing", "Redis is for the API only". */
function readConfinement(frame: Frame, context: Context): Draft[] | undefined {
  const { verb, slots } = frame;
  if (verb && !is(verb, 'stay', 'keep', 'light')) return undefined;
  const [held, place] = slots.filter(
    (slot) =>
      !slot.marks.has('else') &&
      (slot.things.some(isKnown) || slot.things.some(({ partLike }) => partLike) || !is(slot.term, 'payloadNoun')),
  );
  if (!held?.bare || !place || frame.has('public') || verb?.form === 'ing') return undefined;
  const things = knownIn(held).filter((thing) => thing.sort !== 'code' || place.marks.has('through'));
  const denied = frame.negated || frame.has('banned') || held.marks.has('not');
  if (place.marks.has('except')) return denied ? owned(things, codeIn(place)) : undefined;
  const isPossessed = !verb && (is(place.term, 'possessive') || (frame.has('private') && place.marks.has('to')));
  if (isPossessed && !denied) return owned(things, codeIn(place));
  if (denied || frame.has('private') || place.marks.has('not') || place.marks.has('outOf') || place.bare)
    return undefined;
  const isFirm = frame.has('only', 'all', 'must') || frame.cued('standing') || context.cues.has('standing');
  const confines = verb && /^(?:stay|live|belong|confine|restrict|limit|isolate|reserve|keep|kept)/.test(verb.word);
  const isChannel = place.marks.has('through') && is(verb, 'stay') && things.every(({ sort }) => sort !== 'code');
  if (verb ? !(isFirm || confines || isChannel) : !frame.has('only')) return undefined;
  // "The frontend goes through the API" says how it calls, not who may call it.
  const isCalled = (thing: Thing): boolean => thing.sort !== 'code' || is(held.term, 'actNoun');
  const access = /\bwrites?$/.test(held.term.word) ? 'write' : undefined;
  return owned(things.filter(isCalled), codeIn(place), access);
}
