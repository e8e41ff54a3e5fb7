import { familyOf } from '../../catalog/lookup';
import { categoryOfPurpose } from '../lexicon/purposes';
import { type Frame, type Slot, slotAfter } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { codeIn, type Context, focusOf, isInUse, knownIn } from './context';
import { ban, type Draft, noFlow } from './drafts';
import { linkOf } from './link';
import { earlierOwners, owned } from './ownership';
import { asPackage } from './packages';

/** "No ORMs", "never use Mongo", "Kafka is off the table", "keep Redis out of the worker". */
export function readBan(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  const slot = frame.cued('manner') ? doneWithout(frame, context) : bannedSlot(frame, context);
  if (!slot) return undefined;
  const others = frame.slots.filter(
    (other) => other !== slot && other.things.length && !other.term.cues.includes('authority'),
  );
  const isNarrowed = (other: Slot): boolean => other.marks.has('with') || other.marks.has('except');
  if (others.some(isNarrowed) || (frame.verb && frame.clause.terms.some(({ word }) => word === 'being'))) return [];
  if (frame.cued('manner')) return slot.things.map((thing) => ban(thing));
  if (slot.term.word === 'sql' && frame.clause.terms.some(({ word }) => word === 'raw' || word === 'plain')) return [];
  const isElsewhere =
    others.some(({ marks }) => marks.has('else')) || frame.clause.terms.some(({ word }) => word === 'else');
  if (isElsewhere) return owned(knownIn(slot), earlierOwners(slot.things, context)) ?? [];
  const place = others.find(({ marks, bare, things }) =>
    !bare
      ? !marks.has('over') && !marks.has('favouring') && !marks.has('through')
      : things.some(({ sort }) => sort === 'code'),
  );
  const isFragment = !frame.verb && !frame.has('be', 'banned');
  const inherited = frame.has('everywhere') ? [] : focusOf(context, sentence, isFragment || frame.has('there') ? 1 : 0);
  const scopes = place ? scopesIn(place) : inherited;
  const isNamedAsPackage = is(frame.verb, 'use', 'import', 'adopt', 'avoid');
  return slot.things
    .flatMap((thing) => (thing.sort === 'unknown' ? (asPackage(slot.term, thing, isNamedAsPackage) ?? []) : thing))
    .map((thing) => withoutThoseInUse(thing, slot, frame, context))
    .flatMap((thing) => {
      if (scopes.length) return scopes.flatMap((scope) => banIn(thing, scope));
      return isBannable(thing) && !isForThisTask(thing, frame, context) ? banFor(thing, place, context) : [];
    });
}

/** "Add search, but without Elasticsearch". */
function doneWithout({ slots, clause, negated }: Frame, context: Context): Slot | undefined {
  const at = clause.terms.findIndex(({ word }) => word === 'without');
  const named = clause.terms.slice(at + 1).find((term) => !is(term, 'use', 'adopt', 'article') || term.things);
  const slot = at < 0 || negated ? undefined : slots.find(({ term }) => term === named);
  return slot?.things.every((thing) => thing.sort === 'tech' && !isInUse(thing, context)) ? slot : undefined;
}

function banIn(thing: Thing, scope: Thing): Draft[] {
  if (thing.key === scope.key) return [];
  return [isBannable(thing) && thing.key !== 'database' ? ban(thing, scope) : noFlow(scope, thing)];
}

export function isBannable({ part }: Thing): boolean {
  return Boolean(part.techs?.length || part.packages?.length);
}

/** "For payments" names a purpose, even where a folder has that name. */
export function scopesIn(place: Slot, isDoer = true): Thing[] {
  const isPurpose =
    place.marks.has('for') &&
    (categoryOfPurpose(place.term.word) || !(place.marks.has('article') || place.things.some(({ node }) => node)));
  const isSurelyAPart = (thing: Thing): boolean =>
    Boolean(thing.node ?? thing.partLike) || is(place.term, 'folderNoun', 'runningNoun');
  const couldBePurpose = place.marks.has('for') || (place.bare && !isDoer);
  return isPurpose ? [] : codeIn(place).filter((thing) => !couldBePurpose || isSurelyAPart(thing));
}

/** A store has many uses, so "not Redis for sessions" cannot be checked while Redis has other work here. */
export function banFor(thing: Thing, purpose: Slot | undefined, context: Context): Draft[] {
  if (!purpose || categoryOfPurpose(purpose.term.word) === thing.category) return [ban(thing)];
  const isPurpose = purpose.marks.has('for') || purpose.marks.has('to') || purpose.bare;
  const hasManyUses = ['store', 'cache', 'library', undefined].includes(thing.tech?.role);
  if (isPurpose && !(hasManyUses && isInUse(thing, context))) return [ban(thing)];
  return [{ kind: 'X', subject: purpose.things[0]?.key ?? 'sys', value: thing.key }];
}

function bannedSlot(frame: Frame, context: Context): Slot | undefined {
  const { verb, slots, clause } = frame;
  const first = slots.find(({ bare }) => bare);
  const isOut =
    clause.terms.findLast((term) => !is(term, 'filler', 'everywhere'))?.word.match(/^(?:out|history|deprecated)$/) &&
    frame.has('be') &&
    !context.cues.has('trouble');
  if (!verb || (is(verb, 'avoid') ? frame.passive : frame.has('banned') && !frame.negated)) {
    if (frame.has('banned') || isOut || frame.passive) return frame.leads('not') ? undefined : (first ?? slots[0]);
    return frame.has('must') && !frame.negated && slotAfter(frame, 'outOf') ? keptApart(frame) : fragmentSlot(frame);
  }
  const object = slots.find(({ bare, afterVerb }) => bare && afterVerb);
  if (is(verb, 'keep', 'stay') && frame.has('outOf')) return frame.negated ? undefined : keptApart(frame);
  if (is(verb, 'avoid'))
    return frame.negated ||
      (/^(?:stop|quit|prevent|reject)/.test(verb.word) && verb.form !== 'ed' && !frame.leads('we'))
      ? undefined
      : object;
  const isOurs = !first || first.afterVerb || codeIn(first).length > 0;
  if (!frame.negated)
    return isOurs && object?.marks.has('not') && is(verb, 'use', 'import', 'light') ? object : undefined;
  if (verb.form === 'ed' && !frame.passive) return undefined;
  if (is(verb, 'stay'))
    return first &&
      !codeIn(first).length &&
      (frame.has('everywhere') || (slotAfter(frame, 'in') && verb.form !== 'ing'))
      ? first
      : undefined;
  if (is(verb, 'adopt', 'choose', 'allow', 'keep') || /^(?:go|do|ha)/.test(verb.word))
    return frame.passive ? first : object;
  if (is(verb, 'switch')) return object ? undefined : slotAfter(frame, 'to');
  const { actor, target, cargo, targets } = linkOf(frame);
  if (cargo || (actor?.bare && !frame.passive) || (frame.has('directly', 'else') && !target?.marks.has('else')))
    return undefined;
  const isAbsent = targets.every((thing) => !isInUse(thing, context));
  return is(verb, 'use', 'import') || (is(verb, 'call', 'send') && isAbsent) ? target : undefined;
}

/** "No Kafka", "we don't want Kafka", "I never want to see Kafka in here". */
function fragmentSlot({ slots, clause, has }: Frame): Slot | undefined {
  const slot = slots.find(({ bare, marks }) => bare && marks.has('not'));
  const lead = clause.terms.slice(0, slot ? clause.terms.indexOf(slot.term) : 0);
  const isDescription = has('be', 'was') && !has('must');
  const says = (pattern: RegExp): boolean => lead.some(({ word }) => pattern.test(word));
  const isRefusal = says(/^(?:no|no more|never|zero|wants?|need|neither)$/) || lead.at(-1)?.word === 'do';
  return isRefusal &&
    !isDescription &&
    !has('fine') &&
    !slots.some((other) => other.bare && other !== slot && !codeIn(other).length)
    ? slot
    : undefined;
}

/** "Keep Redis out of the worker" and "keep the worker away from Redis" say the same. */
function keptApart({ slots, clause }: Frame): Slot | undefined {
  const [first, second] = slots;
  const isKeptAway = clause.terms.some((term) => is(term, 'outOf') && term.word !== 'out of');
  const isCode = (slot: Slot | undefined): boolean => knownIn(slot).some(({ sort }) => sort === 'code');
  return second && isCode(first) && (isKeptAway || !codeIn(second).length) ? second : first;
}

/** "No second database" leaves the first alone. */
function withoutThoseInUse(thing: Thing, slot: Slot, frame: Frame, { names }: Context): Thing {
  if (
    thing.sort !== 'category' ||
    !(slot.marks.has('else') || frame.clause.terms.some(({ word }) => word === 'new' || word === 'no more'))
  )
    return thing;
  const techs = thing.part.techs?.filter((id) => !familyOf(id).some((member) => names.isInUse(member.id)));
  return {
    ...thing,
    key: `another-${thing.key}`,
    node: undefined,
    part: { label: `another ${thing.part.label}`, techs },
  };
}

/** "Write the tests, no database" and "don't use lodash for this" do not take away what the project has. */
function isForThisTask(thing: Thing, frame: Frame, context: Context): boolean {
  const isLasting =
    context.cues.has('standing') ||
    frame.clause.terms.some(
      (term) =>
        (is(term, 'everywhere') && term.word !== 'here') ||
        /^(?:never|no more|no longer|anymore|stop)$/.test(term.word),
    ) ||
    frame.has('banned');
  if (thing.sort === 'category' && thing.node) return true;
  const goesOnAboutSomething =
    !frame.verb &&
    !frame.has('be', 'banned') &&
    frame.clause.opener &&
    context.earlier[0]?.frame.slots.some(({ afterVerb, things }) => !afterVerb && !things.some(isKnown));
  if (goesOnAboutSomething && isInUse(thing, context)) return true;
  if (isLasting || !isKnown(thing)) return false;
  if (!isInUse(thing, context)) return thing.sort === 'category' && context.isSideWork;
  const needsNone = frame.clause.terms.some(({ word }) => word === 'need' || word === 'here');
  return (
    context.isSideWork || needsNone || frame.has('pointer') || (!frame.verb && Boolean(thing.node) && !frame.has('be'))
  );
}
