/** For each feature, its weight for each label, in hundredths. `npm run train` makes them from test/training. */
export type Weights = Record<string, number[]>;

/** Logistic regression: how likely each label is, given these features. */
export function oddsOf<Label extends string>(
  labels: readonly Label[],
  features: readonly string[],
  weights: Weights,
): Record<Label, number> {
  const rows = features.flatMap((feature) => (Object.hasOwn(weights, feature) ? [weights[feature]] : []));
  const scores = labels.map((_, at) => Math.exp(rows.reduce((sum, row) => sum + (row?.[at] ?? 0), 0) / 100));
  const total = scores.reduce((sum, score) => sum + score);
  return Object.fromEntries(labels.map((label, at) => [label, (scores[at] ?? 0) / total])) as Record<Label, number>;
}

export function likeliest<Label extends string>(odds: Record<Label, number>): Label {
  return (Object.keys(odds) as Label[]).reduce((best, label) => (odds[label] > odds[best] ? label : best));
}

const ENDING = /(?<=\w{3})(?:ing|ed|es|s|e)$/;

/** Crude, but the same for "bans", "banned" and "banning" often enough. */
export function stemOf(word: string): string {
  return word.replace(ENDING, '');
}
