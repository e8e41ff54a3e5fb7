import type { Cue, Tag } from '../lexicon/look-up';
import type { Thing } from '../names/thing';
import type { Clause } from './clauses';
import { is, isVerbTerm, PREPOSITIONS, type Term } from './terms';

/** A noun phrase or a pronoun, with the small words that lead up to it. */
export interface Slot {
  term: Term;
  things: Thing[];
  marks: Set<Tag>;
  /** No preposition leads up to it. */
  bare: boolean;
  afterVerb: boolean;
  /** "The" or "our" comes before it. */
  definite: boolean;
  isPronoun: boolean;
}

/** One clause as a verb and the slots around it. */
export interface Frame {
  terms: Term[];
  opener?: Term;
  verb?: Term;
  slots: Slot[];
  subject?: Slot;
  object?: Slot;
  /** Something before the verb denies it: "never", "nothing", "stop". */
  negated: boolean;
  passive: boolean;
  /** A word of the clause has one of these tags. */
  has(...tags: Tag[]): boolean;
  /** The same, among the words before the verb. */
  leads(...tags: Tag[]): boolean;
  /** The clause has one of these very words, in any inflection. */
  says(...words: string[]): boolean;
  cued(cue: Cue): boolean;
  /** The first slot that one of these leads up to. */
  slotAfter(...tags: Tag[]): Slot | undefined;
}

type ResolvePronoun = (pronoun: Term, afterVerb: boolean, said: Thing[]) => Thing[];

/** These keep their sense across a later preposition: "except in billing", "instead of in Redis". */
const OUTER_PREPOSITIONS: Tag[] = ['except', 'over', 'between'];

export function marked(slot: Slot | undefined, ...tags: Tag[]): boolean {
  return slot !== undefined && tags.some((tag) => slot.marks.has(tag));
}

export function frameOf({ terms, opener, cues }: Clause, resolvePronoun: ResolvePronoun): Frame {
  const verbAt = mainVerb(terms);
  const verb = terms[verbAt];
  const lead = terms.slice(0, verb ? verbAt : undefined);
  const slots = slotsOf(terms, verbAt, resolvePronoun);
  const leads = (...tags: Tag[]): boolean => lead.some((term) => is(term, ...tags));
  const denials = lead.filter((term) => is(term, 'avoid', 'banned')).length + Number(leads('not', 'nobody'));
  const leadSays = (...words: string[]): boolean => lead.some(({ plain }) => words.includes(plain));
  return {
    terms,
    opener,
    verb,
    slots,
    subject: slots.findLast(({ bare, afterVerb }) => bare && !afterVerb),
    object: slots.find(({ bare, afterVerb }) => bare && afterVerb),
    negated: denials === 1,
    passive:
      verb?.form === 'ed' && verb.plain !== 'subscribe' && !leadSays('we', 'i') && (leads('be') || leadSays('get')),
    has: (...tags) => terms.some((term) => is(term, ...tags)),
    leads,
    says: (...words) => terms.some(({ word, plain }) => words.includes(word) || words.includes(plain)),
    cued: (cue) => cues.has(cue),
    slotAfter: (...tags) => slots.find((slot) => marked(slot, ...tags)),
  };
}

function slotsOf(terms: readonly Term[], verbAt: number, resolvePronoun: ResolvePronoun): Slot[] {
  const pivot = verbAt >= 0 ? verbAt : terms.findIndex((term) => is(term, 'be'));
  const slots: Slot[] = [];
  let marks = new Set<Tag>();
  terms.forEach((term, at) => {
    const afterVerb = pivot >= 0 && at > pivot;
    const isPronoun = standsForNoun(terms, at);
    const things = isPronoun
      ? resolvePronoun(
          term,
          afterVerb,
          slots.flatMap((slot) => slot.things),
        )
      : term.things;
    if (things) {
      const after = terms.slice(at + 1).filter((later) => !is(later, 'filler', 'everywhere'));
      if (after.length === 1 && is(after[0], 'only')) marks.add('only');
      const definite = ['the', 'our', 'my'].includes(terms[at - 1]?.word ?? '');
      slots.push({
        term,
        things,
        marks,
        bare: !PREPOSITIONS.some((tag) => marks.has(tag)),
        afterVerb,
        definite,
        isPronoun,
      });
    }
    marks = things || at === verbAt ? new Set() : withMarksOf(term, marks);
  });
  return slots;
}

function withMarksOf(term: Term, marks: Set<Tag>): Set<Tag> {
  // A "but" that is still inside a clause is the one of "nobody but billing".
  if (term.word === 'but') return marks.add('except');
  if (term.word === 'from outside') marks.add('except');
  const replaced = is(term, ...PREPOSITIONS)
    ? PREPOSITIONS.filter((tag) => !OUTER_PREPOSITIONS.includes(tag) || marks.has('through'))
    : [];
  return new Set([...[...marks].filter((tag) => !replaced.includes(tag)), ...term.tags]);
}

function standsForNoun(terms: readonly Term[], at: number): boolean {
  const [previous, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  if (term?.things)
    return is(previous, 'pointer') && ['table', 'topic', 'library', 'package', 'service'].includes(term.word);
  if (is(term, 'pronoun')) return !is(term, 'directly');
  if (!is(term, 'pointer')) return false;
  if (!previous) return is(next, 'be', 'must');
  return (isVerbTerm(previous) || is(previous, 'to', 'with')) && (!next || is(next, 'filler', 'everywhere', 'chosen'));
}

/** The last of a chain: "stop making calls" and "let it talk" are about calling and talking. */
function mainVerb(terms: readonly Term[]): number {
  let main = terms.findIndex(isVerbTerm);
  for (let at = main + 1; main >= 0 && at < terms.length; at++) {
    if (!isVerbTerm(terms[at]) || (terms[at]?.word === 'using' && !is(terms[main], 'avoid', 'allow', 'keep'))) continue;
    if (!carries(terms[main] as Term, terms.slice(main + 1, at))) break;
    main = at;
  }
  return main;
}

function carries(verb: Term, between: Term[]): boolean {
  if (is(verb, 'avoid', 'allow') || (is(verb, 'keep') && between.some((term) => is(term, 'from')))) return true;
  if (between.some((term) => is(term, ...PREPOSITIONS))) return false;
  const nouns = between.filter((term) => term.things && !is(term, 'sync')).length;
  return nouns === 0 ? is(verb, 'light', 'stay', 'adopt') : nouns === 1 && ['have', 'make'].includes(verb.plain);
}
