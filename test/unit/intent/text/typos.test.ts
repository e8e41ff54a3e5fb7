import assert from 'node:assert/strict';
import { correctTypo } from '../../../../src/intent/text/typos';

describe('correctTypo', () => {
  const known = ['kafka', 'postgres', 'should', 'stripe', 'react', 'sentry', 'through'];
  for (const [typed, meant] of Object.entries({
    kafak: 'kafka',
    postgress: 'postgres',
    shoud: 'should',
    postgras: 'postgres',
  })) {
    it(`corrects ${typed}`, () => assert.equal(correctTypo(typed, known), meant));
  }
  for (const word of ['strip', 'reach', 'entry', 'though', 'stripe']) {
    it(`leaves ${word} alone`, () => assert.equal(correctTypo(word, known), undefined));
  }
});
