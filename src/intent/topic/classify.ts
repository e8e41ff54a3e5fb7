import { oddsOf } from '../classifier';
import type { Token } from '../text/tokens';
import { featuresOf } from './features';
import trained from './weights.json';

/** What a sentence is for: a passing job, something that lasts, a change of design, a look inside, a report of drift. */
export const PURPOSES = ['chore', 'lasting', 'design', 'deepen', 'drift'] as const;
export type Purpose = (typeof PURPOSES)[number];
export type Odds = Record<Purpose, number>;

export function classify(tokens: readonly Token[]): Odds {
  return oddsOf(PURPOSES, featuresOf(tokens), trained);
}
