import assert from 'node:assert/strict';
import { LiveFlags } from '../../../src/editor/live-flags';
import type { Flag } from '../../../src/model/flag';
import { EMPTY_STATE, NO_DRIFT } from '../../../src/model/state';

const range = { line: 1, column: 1, endLine: 1, endColumn: 9 };
const FLAG: Flag = {
  file: 'a.ts',
  line: 1,
  range,
  nodeId: null,
  atom: 'X sys pg',
  what: 'pg',
  message: '',
  by: 'rule',
};
const storing = (...flags: Flag[]) => ({ ...EMPTY_STATE, drift: { ...NO_DRIFT, flags } });

describe('the verdict on a saved file', () => {
  it('stands while a worker that lags stores what earlier saves said', () => {
    const live = new LiveFlags();
    live.set('a.ts', [FLAG]);
    for (const state of [storing(FLAG), storing()]) {
      live.catchUp({ state, isSettled: false });
      assert.deepEqual(live.over(state).drift.flags, [FLAG]);
    }
  });

  it('gives way once the worker is done and agrees', () => {
    const live = new LiveFlags();
    live.set('a.ts', [FLAG]);
    live.catchUp({ state: storing(), isSettled: true });
    assert.deepEqual(live.files(), ['a.ts']);
    live.catchUp({ state: storing(FLAG), isSettled: true });
    assert.deepEqual(live.files(), []);
  });

  it("leaves other files' flags, and a model's", () => {
    const others: Flag[] = [
      { ...FLAG, file: 'b.ts' },
      { ...FLAG, by: 'model' },
    ];
    const live = new LiveFlags();
    live.set('a.ts', []);
    assert.deepEqual(live.over(storing(FLAG, ...others)).drift.flags, others);
  });
});
