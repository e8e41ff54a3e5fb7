import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import fc from 'fast-check';
import type { Event } from '../../../src/model/event';
import { statePath } from '../../../src/store/locations';
import { appendEvent, QUEUE_FILES } from '../../../src/store/queue/append-event';
import { queuedEvents } from '../../../src/store/queue/queue';
import { scratchFolder } from '../support/scratch';

const turn = (text: string, at: number): Event => ({ version: 1, id: `e${at}`, at, kind: 'turn', text });

describe('the queue', () => {
  it('gives back every whole event in order, whatever was cut short between them', () => {
    const step = fc.record({ text: fc.string({ unit: 'binary' }), cutAt: fc.nat(40) });
    const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
      const root = scratchFolder();
      for (const [at, { text, cutAt }] of steps.entries()) {
        appendEvent(root, turn(text, at));
        appendFileSync(statePath(root, QUEUE_FILES.waiting), `\n${JSON.stringify(turn(text, 99)).slice(0, cutAt)}`);
      }
      assert.deepEqual(
        queuedEvents(root),
        steps.map(({ text }, at) => turn(text, at)),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 50 });
  });
});
