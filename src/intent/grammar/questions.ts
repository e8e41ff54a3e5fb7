import type { Clause } from './clauses';
import { is, isVerbTerm, type Term } from './terms';

const AUXILIARIES = new Set(
  'is are am was were do does did can could should shall would will must may have has'.split(' '),
);
const TAG_QUESTION = /(?:^|[,\s])(?:ok(?:ay)?|got it|understood|yeah|clear|please|pls|alright|remember)\s*\?+$/i;

/** The number of the clause from which the sentence asks; Infinity if it asks nothing. */
export function firstQuestion(clauses: readonly Clause[], sentence: string): number {
  const endsAsking = sentence.endsWith('?') && !TAG_QUESTION.test(sentence);
  const at = clauses.findIndex((clause) => opensQuestion(clause));
  if (at >= 0) return at;
  return endsAsking && !clauses.some(({ terms }) => isRequest(significant(terms))) ? 0 : Infinity;
}

export function significant(terms: readonly Term[]): Term[] {
  return terms.filter((term) => term.things ?? !is(term, 'filler'));
}

function opensQuestion({ terms, opener }: Clause): boolean {
  const words = significant(terms);
  const [first, second, third] = words;
  if (!first || !second || isRequest(words)) return false;
  const isAuxiliary = (term: Term | undefined): boolean => AUXILIARIES.has(term?.word.split(' ')[0] ?? '');
  if (first.cues.includes('asking')) {
    return (
      first.word === 'why' ||
      first.word === 'how' ||
      isAuxiliary(second) ||
      (first.word === 'what' && !opener && isVerbTerm(second) && second.form === 's') ||
      (first.word !== 'when' && isAuxiliary(third) && !is(second, 'we'))
    );
  }
  if (!isAuxiliary(first) || (['have', 'do'].includes(first.word) && !is(second, 'we'))) return false;
  const subject = is(second, 'not') ? third : second;
  const hasSubject = is(subject, 'we', 'pronoun', 'there', 'article', 'pointer') || Boolean(subject?.things);
  return hasSubject && !is(opener, 'and') && !(is(second, 'not') && !is(third, 'we', 'pronoun') && opener);
}

/** "Can you make sure that…" asks for something to be done. */
function isRequest([first, second, ...rest]: Term[]): boolean {
  if (!['can', 'could', 'would', 'will'].includes(first?.word ?? '')) return false;
  if (second?.word === 'you')
    return !rest.some(
      ({ word, cues }) => cues.includes('asking') || ['say', 'recommend', 'check', 'explain', 'confirm'].includes(word),
    );
  const verb = rest.find((term) => term.word !== 'please');
  return (
    second?.word === 'we' &&
    first?.word !== 'would' &&
    (rest[0]?.word === 'please' || is(verb, 'adopt', 'light', 'must', 'not', 'keep', 'split'))
  );
}
