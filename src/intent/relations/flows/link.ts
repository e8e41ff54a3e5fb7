import { type Frame, marked, type Slot } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import type { Tag } from '../../lexicon/look-up';
import { isKnown, type Thing, unknownThing } from '../../names/thing';
import { codeIn, knownIn } from '../context';
import type { Access } from '../drafts';

/** Who does it to what, whichever way round the clause puts it. */
export interface Link {
  /** Absent when nobody in particular does it: "never call Stripe", "we don't use it". */
  actor?: Slot;
  target?: Slot;
  /** An object that narrows what is meant: the passwords in "never send passwords to Slack". */
  cargo?: Slot;
  targets: Thing[];
  /** The slots that are none of these. */
  rest: Slot[];
  access: Access;
}

export const FLOW_VERBS: Tag[] = ['call', 'import', 'use', 'send', 'read', 'write', 'publish', 'consume'];
const ACCESS: Partial<Record<Tag, Access>> = { write: 'write', publish: 'produce', consume: 'consume' };

export function isFlowClause(frame: Frame): boolean {
  return is(frame.verb, ...FLOW_VERBS) || (is(frame.verb, 'stay', 'light', 'other') && frame.has('directly'));
}

export function linkOf(frame: Frame): Link {
  const { verb, terms } = frame;
  const saysAt = terms.findLastIndex(({ cues }) => cues.includes('reporting'));
  const slots = frame.slots.filter((slot) => terms.indexOf(slot.term) > saysAt && !isEmptyWord(slot, frame));
  const subjects = slots.filter((slot) => isSubject(slot, frame));
  const after = slots.filter(({ afterVerb }) => afterVerb);
  // "The frontend has no database access" names both before the verb.
  const namesBoth = subjects.length > 1 && frame.leads('light') && (is(verb, 'actNoun') || verb?.form === 'ed');
  const isWanted = verb?.form === 'ed' && frame.leads('refusing');
  const direct =
    frame.passive || namesBoth || isWanted ? subjects.pop() : after.find((slot) => slot.bare && !marked(slot, 'be'));
  // "Web to catalog calls" has its target before the verb.
  const isPair = is(verb, 'actNoun') && !after.length && subjects.length === 1 && !direct;
  const indirect = isPair ? slots.find((slot) => marked(slot, 'to')) : indirectObject(after, frame, direct);
  const isCarried =
    indirect && direct && !knownIn(direct).some(({ sort }) => sort === 'topic' || !is(verb, 'send', 'write'));
  const target = isCarried ? indirect : (direct ?? indirect);

  const subject = frame.passive
    ? undefined
    : (subjects.findLast(({ things }) => things.some(isKnown)) ?? subjects.at(-1));
  const places: Tag[] = verb?.plain === 'inject' ? ['in', 'to'] : ['in', 'from', 'on'];
  const actor = subject ?? slots.find((slot) => slot !== target && marked(slot, ...places) && !marked(slot, 'except'));
  const [kind, another] = FLOW_VERBS.filter((tag) => is(verb, tag));
  return {
    actor,
    target,
    cargo: isCarried && !is(verb, 'import') ? direct : undefined,
    targets: knownIn(target).map((thing) =>
      is(verb, 'import') ? asImported(thing) : (kind === 'write' && thing.asTable) || thing,
    ),
    rest: slots.filter((slot) => ![actor, target, direct].includes(slot)),
    access: kind && !another ? ACCESS[kind] : undefined,
  };
}

/** "It is not OK for the worker to query it" has its subject after "for". */
function isSubject(slot: Slot, frame: Frame): boolean {
  return (
    !slot.afterVerb && slot.things.length > 0 && (slot.bare || (marked(slot, 'for') && frame.leads('banned', 'fine')))
  );
}

/** To import "db" is to import the folder, but to import "prisma" is to import the library. */
function asImported(thing: Thing): Thing {
  const isProperName = thing.sort === 'tech' || thing.tech?.spoken.includes(thing.part.label.toLowerCase());
  return isProperName ? thing : (thing.asCode ?? thing);
}

function indirectObject(after: Slot[], { verb }: Frame, direct: Slot | undefined): Slot | undefined {
  const find = (...tags: Tag[]): Slot | undefined =>
    after.find((slot) => marked(slot, ...tags) && !marked(slot, 'except', 'between'));
  if (!direct) {
    const addressee = find('to', 'on', 'with', 'of');
    if (addressee || is(verb, 'import', 'read', 'consume')) return addressee ?? find('from', 'in');
    return after.length === 1 && is(verb, 'call') ? find('in') : undefined;
  }
  return knownIn(direct).length && !is(verb, 'send')
    ? undefined
    : find('to', is(verb, 'import', 'read') ? 'from' : 'on');
}

/** "Requests", "work" and "over HTTP" name nothing; "no other service" names nobody in particular. */
function isEmptyWord(slot: Slot, frame: Frame): boolean {
  const { term, things } = slot;
  // In "legal won't let us use it", legal is no caller.
  if (term.cues.includes('authority') && frame.says('let us', 'us') && !things.some(isKnown)) return true;
  if (term.word.includes(' ') || term.literal || slot.isPronoun) return false;
  const isName = things.some(isKnown);
  if (is(term, 'sync')) return marked(slot, 'through') || !is(frame.verb, 'use', 'adopt', 'import');
  if (is(term, 'payloadNoun') && (!isName || (slot.afterVerb && is(frame.verb, 'send', 'light', 'publish'))))
    return true;
  if (!is(term, 'anyPartNoun')) return false;
  const isTheOnly = marked(slot, 'only') && marked(slot, 'article') && frame.has('relative', 'be');
  return (
    isTheOnly ||
    marked(slot, 'else') ||
    (marked(slot, 'not') && !term.word.endsWith('s')) ||
    (!isName && !marked(slot, 'article'))
  );
}

/** The parts that the actor slot names. A single unknown word may be a part that is yet to be written. */
export function actorsOf({ actor, targets }: Link, frame: Frame): Thing[] {
  if (!actor || (is(actor.term, 'nonPartNoun') && actor.term.word.endsWith('s') && actor.things[0]?.node)) return [];
  const [thing, second] = actor.things;
  // What does the calling is a part of ours, even if "the search service" could be a product.
  if (thing?.sort === 'category' && !thing.node && actor.bare && actor.term.word.endsWith(' service'))
    return [unknownThing(thing.part.label, true)];
  const isLoneWord = thing?.sort === 'unknown' && !second && actor.bare && !actor.term.word.includes(' ');
  const isFuturePart =
    isLoneWord &&
    !is(actor.term, 'nonPartNoun', 'runningNoun', 'folderNoun') &&
    targets.some(isKnown) &&
    !frame.leads('we') &&
    actor.term.word !== 'way';
  return isFuturePart && (frame.leads('must', 'only', 'may') || frame.says('never')) ? [thing] : codeIn(actor);
}
