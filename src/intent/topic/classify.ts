import type { Token } from '../text/tokens';
import { featuresOf } from './features';
import trained from './weights.json';

/** What a sentence is for: a passing job, something that lasts, a change of design, a look inside, a report of drift. */
export const PURPOSES = ['chore', 'lasting', 'design', 'deepen', 'drift'] as const;
export type Purpose = (typeof PURPOSES)[number];
export type Odds = Record<Purpose, number>;

/** For each feature, its weight for each purpose, in hundredths. */
export type Weights = Record<string, number[]>;

/** Logistic regression over `featuresOf`. `npm run train` makes the weights from test/training. */
export function classify(tokens: readonly Token[]): Odds {
  const odds = oddsOf(featuresOf(tokens), trained);
  return Object.fromEntries(PURPOSES.map((purpose, at) => [purpose, odds[at]])) as Odds;
}

export function oddsOf(features: readonly string[], weights: Weights): number[] {
  const rows = features.flatMap((feature) => (Object.hasOwn(weights, feature) ? [weights[feature]] : []));
  const scores = PURPOSES.map((_, at) => Math.exp(rows.reduce((sum, row) => sum + (row?.[at] ?? 0), 0) / 100));
  const total = scores.reduce((sum, score) => sum + score);
  return scores.map((score) => score / total);
}

export function likeliest<Key extends string>(odds: Record<Key, number>): Key {
  return (Object.keys(odds) as Key[]).reduce((best, key) => (odds[key] > odds[best] ? key : best));
}
