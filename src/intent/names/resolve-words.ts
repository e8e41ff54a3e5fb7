import { lookUp } from '../lexicon/look-up';
import { tokensOf } from '../text/tokens';
import type { Names } from './names';
import { resolvePhrase } from './resolve-phrase';
import type { Thing } from './thing';

/** What a name that stands alone refers to: a stored label, or what was typed after "go deeper". */
export function resolveWords(text: string, names: Names): Thing {
  const words = tokensOf(text)
    .filter(({ word }) => !lookUp([word], 0)?.tags.some((tag) => tag === 'article' || tag === 'possessive'))
    .map((token) => token.text);
  return resolvePhrase(words, names);
}
