// Trains the sentence classifier on the model-labelled sentences beside this file, and prints its cross-validation.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokensOf } from '../../src/intent/text/tokens';
import { oddsOf, PURPOSES, type Weights } from '../../src/intent/topic/classify';
import { featuresOf } from '../../src/intent/topic/features';
import { groupBy, sortBy } from '../../src/model/collections';

interface Example {
  text: string;
  features: string[];
  label: number;
}

const ROUNDS = 100;
const STEP = 30;
const SHRINKAGE = 0.004;
const FOLDS = 5;
/** In hundredths. Smaller weights change no answer and would double the table. */
const SMALLEST_WEIGHT = 8;

function readExamples(): Example[] {
  return PURPOSES.flatMap((purpose, label) =>
    readFileSync(join(__dirname, 'sentences', `${purpose}.txt`), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((text) => ({ text, label, features: featuresOf(tokensOf(text)) })),
  );
}

/** Full-batch AdaGrad, so that the result does not depend on the order of the examples. */
function train(examples: Example[]): Weights {
  const uses = groupBy(
    examples.flatMap(({ features }) => features),
    (feature) => feature,
  );
  const features = [...uses]
    .filter(([feature, { length }]) => length > 1 || !/[ +]/.test(feature))
    .map(([feature]) => feature);
  const zeros = (): Weights => Object.fromEntries(features.map((feature) => [feature, PURPOSES.map(() => 0)]));
  const [weights, squares] = [zeros(), zeros()];
  for (let round = 0; round < ROUNDS; round++) {
    const gradients = zeros();
    for (const example of examples) {
      const errors = oddsOf(example.features, weights).map((odds, at) => odds - Number(at === example.label));
      for (const feature of example.features.filter((each) => Object.hasOwn(gradients, each))) {
        errors.forEach((error, at) => (gradients[feature]![at]! += error));
      }
    }
    for (const feature of features) {
      weights[feature] = weights[feature]!.map((weight, at) => {
        const gradient = gradients[feature]![at]! + SHRINKAGE * weight;
        squares[feature]![at]! += gradient ** 2;
        return weight - (STEP * gradient) / Math.sqrt(squares[feature]![at]! + 1e-9);
      });
    }
  }
  const telling = Object.entries(weights).filter(([, row]) =>
    row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT),
  );
  return Object.fromEntries(telling.map(([feature, row]) => [feature, row.map(Math.round)]));
}

function crossValidate(examples: Example[]): Example[] {
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const weights = train(examples.filter((_, at) => at % FOLDS !== fold));
    return examples.filter(({ features, label }, at) => {
      const odds = oddsOf(features, weights);
      return at % FOLDS === fold && odds.indexOf(Math.max(...odds)) !== label;
    });
  });
}

const examples = readExamples();
const rows = sortBy(Object.entries(train(examples)), ([feature]) => feature).map(
  ([feature, row]) => `${JSON.stringify(feature)}:${JSON.stringify(row)}`,
);
writeFileSync(join(__dirname, '../../src/intent/topic/weights.json'), `{\n${rows.join(',\n')}\n}\n`);
console.log(`${rows.length} weights from ${examples.length} sentences`);
if (process.argv.includes('--validate')) {
  const missed = crossValidate(examples);
  for (const { text, label } of missed) console.log(`missed ${PURPOSES[label]}: ${text}`);
  console.log(`${FOLDS}-fold cross-validation: ${examples.length - missed.length}/${examples.length}`);
}
