import type { Cue, Tag } from '../lexicon/look-up';
import { type Clause, isAlternative } from './clauses';
import { firstQuestion, significant } from './questions';
import { is, isVerbTerm } from './terms';

/** How a clause is meant. Only what is `stated` can become a rule. */
export type Stance = 'stated' | 'asked' | 'mused' | 'quoted' | 'past' | 'conditional' | 'passing' | 'premise';

export type JudgedClause = Clause & { stance: Stance };

const OURS = new Set(['our', 'my', 'final', 'short']);

/** The stance of each clause of one sentence. */
export function stancesOf(clauses: readonly Clause[], sentence: string): Stance[] {
  const askedFrom = firstQuestion(clauses, sentence);
  let carried: Stance = 'stated';
  const stances = clauses.map((clause, at) => {
    if (breaksFree(clause, carried)) carried = 'stated';
    const own = at >= askedFrom ? 'asked' : ownStance(clause, clauses[at + 1]);
    if (own === 'stated') return carried;
    const isAside =
      (own === 'passing' && clause.terms.some((term) => isVerbTerm(term) || is(term, 'we'))) ||
      (own === 'past' && !clause.cues.has('past')) ||
      own === 'premise';
    // A condition that trails its clause is that clause's alone.
    const isOwnCondition =
      own === 'conditional' && (isCourtesy(clause) || !significant(clause.terms)[0]?.cues.includes('conditional'));
    if (!isAside && !isOwnCondition) carried = own;
    return own;
  });
  // A condition or a time limit that trails after a comma still limits what came before it.
  return stances.map((stance, at) =>
    stance === 'stated' && limitsPrevious(clauses[at + 1]) ? (stances[at + 1] ?? stance) : stance,
  );
}

function ownStance(clause: Clause, next: Clause | undefined): Stance {
  const has = (cue: Cue): boolean => clause.cues.has(cue);
  if (isAlternative(clause.opener)) return 'past';
  // "I was torn between the two" is over by now.
  if (has('musing') && ['was', 'between'].every((said) => clause.terms.some(({ word }) => word === said)))
    return 'past';
  if (has('musing') || has('disclaimer')) return 'mused';
  if (significant(clause.terms).some(({ cues }, at) => at < 3 && cues.includes('checking'))) return 'asked';
  if ((has('reporting') && !speaksWithAuthority(clause)) || namesSource(clause, next)) return 'quoted';
  if (isAnothersChoice(clause)) return 'quoted';
  if (has('past') || isOver(clause)) return 'past';
  if (isConditional(clause)) return 'conditional';
  if (has('passing') && !tellsWhen(clause)) return 'passing';
  return isPremise(clause, next) ? 'premise' : 'stated';
}

function hasTag({ terms }: Clause, ...tags: Tag[]): boolean {
  return terms.some((term) => is(term, ...tags));
}

/** "It was rejected" is in the past tense, but the verdict stands. */
function isOver(clause: Clause): boolean {
  const isVerdict = clause.terms.some((term) => is(term, 'avoid', 'choose') && term.form === 'ed');
  const isAboutChoice = clause.terms.some(({ things }) => things?.some(({ sort }) => sort === 'tech'));
  const stands = isVerdict && isAboutChoice && !hasTag(clause, 'not', 'payloadNoun', 'actNoun');
  return hasTag(clause, 'was') && !hasTag(clause, 'must') && !stands;
}

/** In "legal banned it this morning" the time is when, not for how long. */
function tellsWhen(clause: Clause): boolean {
  const isDecided = clause.terms.some((term) => is(term, 'avoid', 'allow', 'choose') && term.form === 'ed');
  const isToday = clause.terms.some(({ word }) => ['today', 'morning', 'afternoon'].includes(word));
  return isDecided && isToday && !hasTag(clause, 'be', 'for');
}

/** "Even if" and "unless you are billing" set no condition. */
function isConditional({ terms }: Clause): boolean {
  const isSet = terms.some((term) => term.cues.includes('conditional') && !is(term, 'except'));
  return isSet && !terms.some(({ word }) => word === 'even');
}

/** "From their docs: never expose it". */
function namesSource(clause: Clause, next: Clause | undefined): boolean {
  const isOurs = clause.cues.has('standing') || clause.terms.some(({ word }) => OURS.has(word));
  return is(next?.opener, 'colon') && clause.terms.at(-1)?.cues.includes('source') === true && !isOurs;
}

/** "Shopify picked Kafka." */
function isAnothersChoice({ terms: [subject, verb, object] }: Clause): boolean {
  const isCompany = subject?.things?.[0]?.tech?.role === 'third-party';
  return isCompany && is(verb, 'choose', 'use') && verb?.form !== 'plain' && Boolean(object?.things);
}

/** "Only the gateway uses Redis, so restart just that" reasons from how things are, and lays nothing down. */
function isPremise(clause: Clause, next: Clause | undefined): boolean {
  if (next?.opener?.word !== 'so' || clause.cues.has('standing')) return false;
  const isDeduction = next.cues.has('deducing') || next.cues.has('trouble') || hasTag(next, 'was');
  return isDeduction && !hasTag(clause, 'must', 'may', 'banned', 'avoid', 'ordering', 'choose', 'drop', 'switch');
}

function speaksWithAuthority({ terms }: Clause): boolean {
  const at = terms.findIndex(({ cues }) => cues.includes('reporting'));
  const speaker = terms.slice(0, at + 1);
  const isHearsay = terms.some(
    ({ word }) => ['heard', 'read', 'not'].includes(word) && speaker.some((term) => term.word === word),
  );
  const isOverruled = speaker.some((term) => is(term, 'banned', 'disfavour', 'drop'));
  return !isHearsay && !isOverruled && speaker.some(({ cues }) => cues.includes('authority'));
}

/** "If you need the data, never go to the database": the condition only says when the rule comes up. */
function isCourtesy({ terms }: Clause): boolean {
  const words = terms.map(({ word }) => word);
  return (
    words[0] !== 'unless' &&
    (words.includes('you') ||
      ['need', 'needs', 'want', 'wants', 'needs to', 'wants to'].some((word) => words.includes(word)))
  );
}

function breaksFree({ opener, cues, terms }: Clause, carried: Stance): boolean {
  if (carried === 'quoted' || carried === 'conditional') return opener?.word === 'but' || opener?.word === 'so';
  if (carried === 'mused' || carried === 'asked') return opener?.word === 'but';
  const isPresent = carried === 'past' && terms.some((term) => is(term, 'be', 'chosen'));
  const breaks =
    isPresent ||
    is(opener, 'joint', 'pause') ||
    (carried === 'past' && (is(opener, 'colon') || cues.has('rethinking')));
  return breaks || cues.has('standing');
}

function limitsPrevious(clause: Clause | undefined): boolean {
  if (!clause || is(clause.opener, 'joint', 'reason', 'colon', 'and')) return false;
  const [first] = clause.terms;
  const isBareLimit = clause.cues.has('passing') && !clause.terms.some((term) => isVerbTerm(term) || is(term, 'be'));
  return (
    isBareLimit ||
    ['unless', 'until', 'while'].includes(first?.word ?? '') ||
    (clause.cues.has('musing') && clause.terms.length < 3)
  );
}
