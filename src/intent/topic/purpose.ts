import type { Frame } from '../grammar/frame';
import type { ParsedSentence } from '../grammar/parse-turn';
import { tokensOf } from '../text/tokens';
import { classify, likeliest, type Odds, type Purpose, PURPOSES } from './classify';
import { isObservation } from './reports';

/** What the grammar found in a sentence. It is surer than the classifier, and overrules it. */
export interface Findings {
  frames: readonly Frame[];
  /** It states or lifts a rule. */
  rules: boolean;
  /** It only picks or drops technologies, which may change the diagram as well. */
  choosesPart: boolean;
  /** What it names is what a standing rule forbids. */
  namesBreach: boolean;
}

export function purposeOdds(sentence: ParsedSentence, { frames, rules, choosesPart, namesBreach }: Findings): Odds {
  const odds = classify(tokensOf(sentence.ownWords));
  const stances = new Set(sentence.clauses.map(({ stance }) => stance));
  const isObserved = frames.some(isObservation);
  const isIdle = (stances.has('mused') || stances.has('quoted')) && !stances.has('stated');
  const strays = frames.some((frame) => frame.cued('straying'));
  if (isIdle && !strays) return moved(odds, ['lasting', 'design', 'drift'], 'chore');
  if (isObserved && (namesBreach || (likeliest(odds) === 'drift' && (strays || !rules)))) return moved(odds, PURPOSES, 'drift');
  if (rules) return moved(odds, choosesPart ? ['chore', 'deepen', 'drift'] : PURPOSES.filter((each) => each !== 'design' || odds.design < 0.9), 'lasting');
  if (!stances.has('stated') && !stances.has('conditional') && !stances.has('passing')) return moved(odds, ['lasting'], 'chore');
  return odds;
}

function moved(odds: Odds, from: readonly Purpose[], to: Purpose): Odds {
  const result = { ...odds };
  for (const purpose of from.filter((each) => each !== to)) {
    result[to] += result[purpose];
    result[purpose] = 0;
  }
  return result;
}
