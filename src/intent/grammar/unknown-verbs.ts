import { isPlainWord, techForSpoken } from '../../catalog/lookup';
import type { Names } from '../names/names';
import { resolvePhrase } from '../names/resolve-phrase';
import { is, isVerbTerm, PREPOSITIONS, type Term } from './terms';

// No table has every verb. One that is missing would be swallowed by the name beside it, so its place has to give it away.

const INFLECTED = /(?:s|ed)$/;
const BEFORE_VERBS = ['we', 'i', 'you', 'it', 'please', 'let us', 'never'];

function isProperName(term: Term | undefined): boolean {
  return Boolean(term?.named && techForSpoken(term.word) && !isPlainWord(term.word));
}

function startsClause(before: Term | undefined): boolean {
  return !before || is(before, 'pause', 'comma', 'colon', 'and', 'joint');
}

/** "Shipping hears about it": an inflected word between the name that opens the clause and what it leads on to. */
export function followsSubject(
  term: Term,
  run: Term[],
  next: Term | undefined,
  grouped: Term[],
  names: Names,
): boolean {
  if (term.tags.length || term.named || !INFLECTED.test(term.word)) return false;
  if (!startsClause(grouped.findLast((each) => !is(each, 'article', 'filler', 'only')))) return false;
  const { sort } = resolvePhrase(
    run.map(({ text }) => text),
    names,
  );
  const takesObject = is(next, 'article') || Boolean(next?.named);
  return (
    sort !== 'unknown' && (takesObject || (sort === 'code' && (is(next, ...PREPOSITIONS) || next?.tags.length === 0)))
  );
}

function isOngoing({ word }: Term, before: Term | undefined): boolean {
  return word.endsWith('ing') && is(before, 'be', 'not');
}

/** A word after "we", "must" or "don't", or one that opens the clause and has a technology for its object. */
export function opensPredicate(term: Term, next: Term | undefined, grouped: Term[]): boolean {
  const isName = term.literal || isProperName(term) || (term.named && term.text !== term.word);
  if (isName || term.tags.some((tag) => !tag.endsWith('Noun'))) return false;
  // "Never repositories" and "should shipping reach it" name a part where a verb might stand.
  if (term.named && (isVerbTerm(next) || term.word.endsWith('s'))) return false;
  const [last, earlier] = grouped.filter((each) => !is(each, 'filler', 'everywhere')).reverse();
  if (BEFORE_VERBS.includes(last?.word ?? '') || (last?.word === 'not' && is(earlier, 'helper', 'must', 'may')))
    return true;
  if (term.named && last?.word.endsWith(' from')) return false;
  // In "can billing call it" and "make sure billing does", the subject comes second.
  if (is(last, 'must', 'may'))
    return !term.named || (earlier !== undefined && !['make sure', 'ensure'].includes(last?.word ?? ''));
  const isInflected = INFLECTED.test(term.word) ? Boolean(last?.things) || is(last, 'ruleNoun') : isOngoing(term, last);
  const takesName = isProperName(next) || (term.cues.includes('deepening') && Boolean(next?.named));
  return !term.named && !term.tags.length && takesName && (startsClause(last) || isInflected);
}
