import type { Cue, Tag } from '../lexicon/look-up';
import type { Thing } from '../names/thing';
import type { Clause } from './clauses';
import { isVerbTerm, PREPOSITIONS } from './noun-phrases';
import { is, type Term } from './terms';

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
}

/** One clause as a verb and the slots around it. */
export interface Frame {
  clause: Clause;
  verb?: Term;
  slots: Slot[];
  /** Something before the verb denies it: "never", "nothing", "stop". */
  negated: boolean;
  passive: boolean;
  /** A word of the clause has one of these tags. */
  has(...tags: Tag[]): boolean;
  /** The same, among the words before the verb. */
  leads(...tags: Tag[]): boolean;
  cued(cue: Cue): boolean;
}

export const FLOW_VERBS: Tag[] = ['call', 'import', 'use', 'send', 'read', 'write', 'publish', 'consume'];

export function frameOf(
  clause: Clause,
  resolvePronoun: (term: Term, afterVerb: boolean, said: Thing[]) => Thing[],
): Frame {
  const { terms } = clause;
  const verbAt = mainVerb(terms);
  const verb = terms[verbAt];
  const pivot = verb ? verbAt : terms.findIndex((term) => is(term, 'be'));
  const lead = terms.slice(0, verb ? verbAt : undefined);
  const slots: Slot[] = [];
  let marks = new Set<Tag>();
  terms.forEach((term, at) => {
    const afterVerb = pivot >= 0 && at > pivot;
    const said = slots.flatMap(({ things }) => things);
    const things = term.things ?? (standsForNoun(terms, at) ? resolvePronoun(term, afterVerb, said) : undefined);
    if (things)
      slots.push({
        term,
        things,
        marks,
        bare: !PREPOSITIONS.some((tag) => marks.has(tag)),
        afterVerb,
        definite: ['the', 'our', 'my'].includes(terms[at - 1]?.word ?? ''),
      });
    if (things || at === verbAt) marks = new Set();
    else for (const tag of tagsInContext(terms, at)) marks.add(tag);
  });
  const last = slots.at(-1);
  if (
    last &&
    is(terms[terms.indexOf(last.term) + 1], 'only') &&
    !terms.slice(terms.indexOf(last.term) + 2).some((term) => !is(term, 'filler', 'everywhere'))
  )
    last.marks.add('only');
  const denials =
    lead.filter((term) => is(term, 'avoid', 'banned') && !term.things).length +
    Number(lead.some((term) => is(term, 'not', 'nobody')));
  return {
    clause,
    verb,
    slots,
    negated: denials === 1,
    passive:
      verb?.form === 'ed' &&
      !lead.some(({ word }) => word === 'we' || word === 'i') &&
      lead.some((term) => is(term, 'be') || ['get', 'gets'].includes(term.word)),
    has: (...tags) => terms.some((term) => is(term, ...tags)),
    leads: (...tags) => lead.some((term) => is(term, ...tags)),
    cued: (cue) => clause.cues.has(cue),
  };
}

/** A "but" that is still inside a clause is the one of "nobody but billing". */
function tagsInContext(terms: readonly Term[], at: number): readonly Tag[] {
  const term = terms[at];
  if (term?.word === 'but') return ['except'];
  return term?.word === 'from outside' ? [...term.tags, 'except'] : (term?.tags ?? []);
}

function standsForNoun(terms: readonly Term[], at: number): boolean {
  const [term, next] = [terms[at], terms[at + 1]];
  if (is(term, 'pronoun')) return !is(term, 'directly');
  if (is(term, 'pointer') && at === 0) return is(next, 'be', 'must');
  return (
    is(term, 'pointer') &&
    (isVerbTerm(terms[at - 1]) || is(terms[at - 1], 'to', 'with')) &&
    (!next || is(next, 'filler', 'everywhere'))
  );
}

/** The last of a chain: "stop making calls" and "let it talk" are about calling and talking. */
function mainVerb(terms: readonly Term[]): number {
  let main = terms.findIndex(isVerbTerm);
  for (let at = main + 1; main >= 0 && at < terms.length; at++) {
    const [carrier, term] = [terms[main], terms[at]];
    if (!isVerbTerm(term)) continue;
    const between = terms.slice(main + 1, at);
    const nouns = between.filter((each) => each.things && !is(each, 'sync'));
    const hasPreposition = between.some((each) => is(each, ...PREPOSITIONS));
    const carries = is(carrier, 'avoid', 'allow') || (is(carrier, 'keep') && between.some((each) => is(each, 'from')));
    const isLight = is(carrier, 'light', 'stay', 'adopt') && !nouns.length && !hasPreposition;
    const isCausative = /^(?:ha(?:ve|s)|make)$/.test(carrier?.word ?? '') && nouns.length === 1 && !hasPreposition;
    if (!carries && !isLight && !isCausative) break;
    main = at;
  }
  return main;
}

/** The first slot that one of these prepositions leads up to. */
export function slotAfter(frame: Frame, ...tags: Tag[]): Slot | undefined {
  return frame.slots.find(({ marks }) => tags.some((tag) => marks.has(tag)));
}

export function subjectOf(frame: Frame): Slot | undefined {
  return frame.slots.findLast(({ bare, afterVerb }) => bare && !afterVerb);
}

export function objectOf(frame: Frame): Slot | undefined {
  return frame.slots.find(({ bare, afterVerb }) => bare && afterVerb);
}
