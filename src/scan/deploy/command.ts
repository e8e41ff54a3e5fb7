import type { FactOf } from '../../model/fact';
import type { Range } from '../../model/place';
import { configFacts } from './config-facts';
import { isSecretKey } from './config-keys';

const SEPARATOR = /[\s"',[\];&]+/;
const PLAIN_WORD = /^[\w./:-]{1,80}$/;
const OPTION = /^(?:--?D?)?([\w.-]+)=(.+)$/;
const SHORT_SECRET_OPTIONS = new Set(['-p', '-a', '-u']);
const MOST_WORDS = 40;

/** The words that say what a command runs, without its options or anything that follows a secret one. */
export function commandWords(pieces: string[]): string[] {
  const words = pieces.join(' ').split(SEPARATOR);
  const followsSecret = (index: number): boolean => {
    const before = words[index - 1] ?? '';
    return SHORT_SECRET_OPTIONS.has(before) || isSecretKey(before);
  };
  return words
    .filter((word, index) => PLAIN_WORD.test(word) && !word.includes('://') && !followsSecret(index))
    .filter((word) => !word.startsWith('-'))
    .slice(0, MOST_WORDS);
}

/** The addresses in a command's `--option=value` arguments. */
export function optionFacts(pieces: { text?: string; range: Range }[], of: string): FactOf<'config'>[] {
  const options = pieces.flatMap(({ text = '', range }) =>
    text.split(SEPARATOR).flatMap((word) => {
      const [, key, value] = OPTION.exec(word) ?? [];
      return key && value ? [{ key, text: value, range }] : [];
    }),
  );
  return configFacts(options, { of });
}
