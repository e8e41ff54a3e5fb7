import assert from 'node:assert/strict';
import { isForeign } from '../../../../src/intent/text/language';

describe('isForeign', () => {
  const english = ['only the worker uses redis', "we've picked Kafka", 'mongo is a non starter', 'no com.acme.db here'];
  for (const sentence of english) it(`is not "${sentence}"`, () => assert.equal(isForeign(sentence), false));

  const foreign = ['No uses Redis en el gateway', 'Bitte kein Redis', '不要使用 Redis'];
  for (const sentence of foreign) it(`is "${sentence}"`, () => assert.equal(isForeign(sentence), true));
});
