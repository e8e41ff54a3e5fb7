import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { featuresOf } from '../../src/intent/gist/features';
import { candidatesIn, type PairVerdict, type SingleVerdict } from '../../src/intent/gist/guess';
import { outlineOf } from '../../src/intent/gist/outline';
import { parseTurn } from '../../src/intent/grammar/parse-turn';
import { indexNames } from '../../src/intent/names/names';
import { resolveWords } from '../../src/intent/names/resolve-words';
import type { Thing } from '../../src/intent/names/thing';
import { SHOP } from '../unit/intent/projects';
import type { Example } from './regression';

/** In relations/*.txt a capital letter stands for a name. Each line is filled in once with each column. */
const FILLINGS: Record<string, string[]> = {
  T: ['Cassandra', 'lodash', 'Mailgun'],
  U: ['DynamoDB', 'Ramda', 'SendGrid'],
  X: ['the notifier', 'shipping', 'the storefront'],
  Y: ['billing', 'the order service', 'shipping'],
  V: ['billing', 'Postgres', 'axios'],
  Z: ['the gateway', 'the gateway', 'the gateway'],
  R: ['Stripe', 'Redis', 'the invoices table'],
  S: ['Redis', 'Postgres', 'Kafka'],
  P: ['billing', 'Redis', 'the order service'],
  Q: ['Kafka', 'the broker', 'Kafka'],
};
const PLACEHOLDER = /\b(the |an? )?([TUVXYZRSPQ])\b/g;

/** What each file says of the letters in it. Of all else that a line names, it says nothing. */
const LABELS: Record<string, Record<string, SingleVerdict | PairVerdict>> = {
  refuse: { T: 'refuse' },
  choose: { T: 'choose', U: 'refuse' },
  switch: { T: 'switch', U: 'refuse' },
  allow: { T: 'allow' },
  private: { P: 'private' },
  open: { P: 'open' },
  listens: { X: 'listens' },
  forbid: { XV: 'forbid' },
  own: { XR: 'own' },
  async: { XY: 'async' },
  only: { XY: 'only' },
  connect: { XV: 'connect' },
  none: {},
};

const names = indexNames(SHOP);

export function linesOf(file: string): string[] {
  return readFileSync(join(__dirname, file), 'utf8').split('\n').filter(Boolean);
}

export function relationExamples(): { singles: Example[]; pairs: Example[] } {
  const filled = Object.entries(LABELS).flatMap(([file, labels]) =>
    linesOf(`relations/${file}.txt`).flatMap((line) => [0, 1, 2].map((column) => examplesOf(line, column, labels))),
  );
  const chores = linesOf('sentences/chore.txt').map((line) => examplesOf(line, 0, {}));
  const all = [...filled, ...chores];
  return { singles: all.flatMap(({ singles }) => singles), pairs: all.flatMap(({ pairs }) => pairs) };
}

function examplesOf(text: string, column: number, labels: Record<string, string>) {
  const nameFor = (letter: string): string => FILLINGS[letter]![column]!;
  const sentence = text.replace(PLACEHOLDER, (_, article: string | undefined, letter: string) =>
    article ? article + nameFor(letter).replace('the ', '') : nameFor(letter),
  );
  const outline = outlineOf(
    parseTurn(sentence, names).flatMap(({ clauses }) => clauses),
    names,
  );
  const keysOf = (letters: string): string => [...letters].map((each) => resolveWords(nameFor(each), names).key).join();
  const exampleOf = (things: Thing[]): Example => {
    const keys = things.map(({ key }) => key).join();
    const label = Object.entries(labels).find(([letters]) => keysOf(letters) === keys)?.[1] ?? 'none';
    return { text, label, features: featuresOf(outline, things) };
  };
  const { singles, pairs } = candidatesIn(outline);
  const examples = { singles: singles.map((thing) => exampleOf([thing])), pairs: pairs.map(exampleOf) };
  // Where a name was read as another thing, the line would teach that its very point is nothing.
  const found = [...examples.singles, ...examples.pairs].some(({ label }) => label !== 'none');
  return found || Object.keys(labels).length === 0 ? examples : { singles: [], pairs: [] };
}
