import { FLOW_VERBS, type Frame, type Slot, slotAfter } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { codeIn, knownIn } from './context';
import type { Access } from './drafts';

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

export function linkOf(frame: Frame): Link {
  const slots = withoutSpeaker(frame).filter((slot) => !isEmptyWord(slot, frame));
  // "It is not OK for the worker to query it" has its subject after "for".
  const subjects = slots.filter(
    ({ bare, marks, afterVerb, things }) =>
      !afterVerb && things.length > 0 && (bare || (marks.has('for') && frame.leads('banned', 'fine'))),
  );
  const after = slots.filter(({ afterVerb }) => afterVerb);
  // "The frontend has no database access" names both before the verb.
  const fronted = frame.passive
    ? subjects.at(-1)
    : (is(frame.verb, 'actNoun') || frame.verb?.form === 'ed') && frame.leads('light') && subjects[1]
      ? subjects.pop()
      : undefined;
  const direct = fronted ?? after.find(({ bare, marks }) => bare && !marks.has('be'));
  const indirect = indirectObject(after, frame, direct);
  const isCargo =
    direct && indirect && !knownIn(direct).some(({ sort }) => sort === 'topic' || !is(frame.verb, 'send', 'write'));
  const target = isCargo ? indirect : (direct ?? indirect);
  const isInjected = frame.verb?.word.startsWith('inject') && direct;
  const placed = slots.find((slot) => slot !== target && (isPlace(slot) || (isInjected && slot.marks.has('to'))));
  const subject = frame.passive
    ? undefined
    : (subjects.findLast(({ things }) => things.some(isKnown)) ?? subjects.at(-1));
  const actor = subject ?? placed;
  const cargo = isCargo && !is(frame.verb, 'import') ? direct : undefined;
  const rest = slots.filter((slot) => ![actor, target, direct].includes(slot));
  const asImported = (thing: Thing): Thing =>
    is(frame.verb, 'import') && thing.sort !== 'tech' && !thing.tech?.spoken.includes(thing.part.label.toLowerCase())
      ? (thing.asCode ?? thing)
      : thing;
  return { actor, target, cargo, targets: knownIn(target).map(asImported), rest, access: accessOf(frame) };
}

/** Whoever "says" it is no part of it. */
function withoutSpeaker({ slots, clause }: Frame): Slot[] {
  const saysAt = clause.terms.findLastIndex((term) => term.cues.includes('reporting'));
  return slots.filter(({ term }) => clause.terms.indexOf(term) > saysAt);
}

function indirectObject(after: Slot[], frame: Frame, direct: Slot | undefined): Slot | undefined {
  const withMark = (...tags: Parameters<typeof slotAfter>[1][]): Slot | undefined =>
    after.find(({ marks }) => tags.some((tag) => marks.has(tag)) && !marks.has('except') && !marks.has('between'));
  if (direct)
    return knownIn(direct).length && !is(frame.verb, 'send')
      ? undefined
      : withMark('to', is(frame.verb, 'import', 'read') ? 'from' : 'on');
  const takesFrom = is(frame.verb, 'import', 'read', 'consume');
  return withMark('to', 'on', 'with', 'of') ?? (takesFrom ? withMark('from', 'in') : undefined);
}

function isPlace({ marks }: Slot): boolean {
  return !marks.has('except') && (['in', 'from', 'on'] as const).some((tag) => marks.has(tag));
}

/** "Requests", "work" and "over HTTP" name nothing; "no other service" names nobody in particular. */
function isEmptyWord(slot: Slot, frame: Frame): boolean {
  const { term, marks, things } = slot;
  const isOneWord = !term.word.includes(' ') && !term.literal;
  if (isOneWord && is(term, 'sync')) return marks.has('through') || !is(frame.verb, 'use', 'adopt', 'import');
  if (
    isOneWord &&
    is(term, 'payloadNoun') &&
    (!things.some(isKnown) || (slot.afterVerb && is(frame.verb, 'send', 'light', 'publish')))
  )
    return true;
  const isGeneric =
    /^(?:(?:micro)?services?|apps?|components?|modules?|parts?|layers?|places?|packages?|ones?|files?|folders?|containers?|process|things?|code|class(?:es)?)$/.test(
      term.word,
    );
  return (
    isGeneric &&
    (marks.has('else') ||
      (marks.has('only') && marks.has('article') && (marks.has('be') || frame.has('relative', 'be'))) ||
      (!things.some(isKnown) && !marks.has('article')) ||
      (marks.has('not') && !term.word.endsWith('s')))
  );
}

function accessOf({ verb }: Frame): Access {
  const kinds = FLOW_VERBS.filter((tag) => is(verb, tag));
  if (kinds.length !== 1) return undefined;
  return is(verb, 'write') ? 'write' : is(verb, 'publish') ? 'produce' : is(verb, 'consume') ? 'consume' : undefined;
}

/** The parts that the actor slot names. A single unknown word may be a part that is yet to be written. */
export function actorsOf({ actor, targets }: Link, frame: Frame): Thing[] {
  const [thing, second] = actor?.things ?? [];
  const isFuturePart =
    thing?.sort === 'unknown' &&
    !second &&
    actor?.bare &&
    /^[\w-]+$/.test(thing.part.label) &&
    !NOT_PARTS.test(thing.key) &&
    !is(actor.term, 'runningNoun', 'folderNoun') &&
    targets.some(isKnown) &&
    frame.leads('must', 'only', 'may', 'not');
  return isFuturePart ? [thing] : codeIn(actor);
}

const NOT_PARTS =
  /^(?:tests?|specs?|users?|people|customers?|devs?|developers?|agents?|ci|scripts?|humans?|members?|admins?|logs?|secrets?|passwords?|pii|errors?|claude|data|code)$/;
