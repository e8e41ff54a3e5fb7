import type { Frame } from '../grammar/frame';
import type { ParsedSentence } from '../grammar/parse-turn';
import type { Cue } from '../lexicon/look-up';
import { isKnown } from '../names/thing';
import { tokensOf } from '../text/tokens';
import { classify, likeliest, type Odds, type Purpose, PURPOSES } from './classify';
import { isObservation } from './reports';

/** What the grammar found in a sentence. It is surer than the classifier, and overrules it. */
export interface Findings {
  frames: readonly Frame[];
  /** It states or lifts a rule. */
  rules: boolean;
  /** It picks or drops technologies, which may change the diagram as well. */
  choosesPart: boolean;
  /** What it names is what a standing rule forbids. */
  namesBreach: boolean;
}

/** With no cue word to back it, the classifier has to be this sure that a part should open or be flagged. */
const SURE = 0.8;

export function purposeOdds(sentence: ParsedSentence, { frames, rules, choosesPart, namesBreach }: Findings): Odds {
  const guess = classify(tokensOf(sentence.ownWords));
  const cued = (cue: Cue): boolean => frames.some((frame) => frame.cued(cue));
  const stances = sentence.clauses.map(({ stance }) => stance);
  const isObserved = frames.some(isObservation);
  const namesPart = frames.some(({ slots }) => slots.some(({ things }) => things.some(isKnown)));

  const isIdle = stances.some((stance) => stance === 'mused' || stance === 'quoted') && !stances.includes('stated');
  if (isIdle && !cued('straying')) return moved(guess, ['lasting', 'design', 'drift'], 'chore');
  const soundsLikeReport =
    likeliest(guess) === 'drift' && (cued('straying') || (isObserved && namesPart && !rules && guess.drift >= SURE));
  if (isObserved && (namesBreach || soundsLikeReport)) return moved(guess, PURPOSES, 'drift');
  if (rules) {
    const mayDraw = choosesPart || guess.design >= SURE;
    return moved(guess, mayDraw ? ['chore', 'deepen', 'drift'] : PURPOSES, 'lasting');
  }
  const isOnlyAsked = stances.every((stance) => stance === 'asked' || stance === 'past');
  return without(guess, {
    drift: !soundsLikeReport,
    deepen: !cued('deepening') && !(namesPart && guess.deepen >= SURE),
    lasting: isOnlyAsked,
  });
}

function moved(odds: Odds, from: readonly Purpose[], to: Purpose): Odds {
  const result = { ...odds };
  for (const purpose of from.filter((each) => each !== to)) {
    result[to] += result[purpose];
    result[purpose] = 0;
  }
  return result;
}

/** The odds given that it is none of the ruled-out purposes. */
function without(odds: Odds, ruledOut: Partial<Record<Purpose, boolean>>): Odds {
  const rest = PURPOSES.reduce((sum, purpose) => sum + (ruledOut[purpose] ? 0 : odds[purpose]), 0);
  return Object.fromEntries(PURPOSES.map((purpose) => [purpose, ruledOut[purpose] ? 0 : odds[purpose] / rest])) as Odds;
}
