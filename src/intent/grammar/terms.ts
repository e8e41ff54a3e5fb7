import {
  type Cue,
  findCues,
  type Form,
  type FoundCue,
  isFunctionWord,
  isVerb,
  lookUp,
  type Tag,
} from '../lexicon/look-up';
import type { Names } from '../names/names';
import type { Thing } from '../names/thing';
import type { Token } from '../text/tokens';
import { repairTokens } from './repairs';

/** A word, or several that mean one thing. */
export interface Term {
  text: string;
  word: string;
  /** Without its inflection; of a noun phrase, its last word so. */
  plain: string;
  tags: readonly Tag[];
  form: Form;
  /** The cues that start here. */
  cues: Cue[];
  /** The project or the catalog has something of this name. */
  named?: boolean;
  literal?: boolean;
  /** Set once it is known to be a noun phrase; a list has several. */
  things?: Thing[];
}

export const PREPOSITIONS: Tag[] = [
  'in',
  'on',
  'from',
  'to',
  'for',
  'with',
  'of',
  'between',
  'through',
  'except',
  'outOf',
  'over',
  'favouring',
  'inFront',
];

const LONGEST_NAME = 4;
/** The cues whose words may also be nouns in their own right. */
const NOUN_CUES = new Set<Cue>([
  'authority',
  'trouble',
  'internals',
  'deepening',
  'straying',
  'source',
  'deducing',
  'mending',
]);

export function is(term: Term | undefined, ...tags: Tag[]): boolean {
  return term !== undefined && tags.some((tag) => term.tags.includes(tag));
}

export function isVerbTerm(term: Term | undefined): boolean {
  return term !== undefined && !term.things && term.tags.some(isVerb);
}

/** Reads the longest name or phrase at each position. */
export function termsOf(typed: readonly Token[], names: Names): Term[] {
  const tokens = repairTokens(typed, names);
  const words = tokens.map(({ word, literal }) => (literal ? `\`${word}` : word));
  const cues = findCues(words).filter((found) => !isLookalike(found, tokens, names));
  const terms: Term[] = [];
  for (let start = 0; start < tokens.length;) {
    const entry = lookUp(words, start);
    const nameLength = longestName(tokens, start, names);
    const end = start + Math.max(nameLength, entry?.length ?? 1);
    const covered = tokens.slice(start, end);
    const isPhrase = entry?.length === covered.length;
    const named = nameLength === covered.length;
    const word = covered.map((token) => token.word).join(' ');
    const isAside = cues.some((found) => found.start <= start && start < found.end && !NOUN_CUES.has(found.cue));
    const guessed: Tag[] = named ? [] : isAside ? ['aside'] : word.endsWith('ly') ? ['filler'] : [];
    const isOwn = (found: FoundCue): boolean =>
      found.start >= start && found.start < end && !(named && found.end <= end && !entry);
    terms.push({
      text: covered.map(({ text }) => text).join(' '),
      word,
      plain: isPhrase ? entry.plain : word,
      tags: isPhrase ? entry.tags : guessed,
      form: isPhrase ? entry.form : 'plain',
      cues: cues.filter(isOwn).map(({ cue }) => cue),
      named,
      literal: covered[0]?.literal,
    });
    start = end;
  }
  return terms;
}

/**
 * "A claims service" reports nothing, "we decided against it" recalls no agreement, and "billing depending on
 * shipping" sets no condition.
 */
function isLookalike({ cue, start, end }: FoundCue, tokens: readonly Token[], names: Names): boolean {
  const [before, first] = [tokens[start - 1], tokens[start]];
  if (cue === 'reporting') return ['a', 'an', 'the'].includes(before?.word ?? '') && end === start + 1;
  if (cue === 'musing' && first?.word === 'thinking') return isSecondThought(tokens.slice(end));
  if (cue === 'straying') return first?.word === 'we' && tokens[end]?.word === 'against';
  const isName = (token: Token | undefined): boolean => names.find(token?.text ?? '').length > 0;
  return (
    first?.word === 'depending' &&
    tokens.slice(Math.max(0, start - 2), start).some(isName) &&
    tokens.slice(end, end + 2).some(isName)
  );
}

/** "Thinking about it more, …" leads up to a decision. */
function isSecondThought([it, next]: readonly Token[]): boolean {
  return it?.word === 'it' && ['more', 'again', ','].includes(next?.word ?? '');
}

function longestName(tokens: readonly Token[], start: number, names: Names): number {
  const run = tokens.slice(start, start + LONGEST_NAME);
  const stop = run.findIndex(({ word }) => lookUp([word], 0)?.tags.some(isFunctionWord));
  for (let length = stop < 0 ? run.length : Math.max(stop, 1); length > 0; length--) {
    const name = run.slice(0, length).map(({ text }) => text);
    if (names.find(name.join(' ')).length) return length;
  }
  return 0;
}
