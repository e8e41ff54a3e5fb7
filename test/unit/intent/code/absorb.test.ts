import assert from 'node:assert/strict';
import { absorb } from '../../../../src/intent/code/absorb';
import { parseAtomLine } from '../../../../src/intent/code/parse-line';
import { atomLine } from '../../../../src/model/atom-line';
import { EMPTY_INTENT, EMPTY_MEMORY } from '../../../../src/model/state';
import { SHOP } from '../projects';

const EMPTY = { intent: EMPTY_INTENT, memory: EMPTY_MEMORY };
const atom = (line: string) => parseAtomLine(line, SHOP);
const after = (...lines: string[]) => lines.reduce((held, line) => absorb(held, [atom(line)]), absorb(EMPTY, []));
const check = (lines: string[], expected: string[]) =>
  assert.deepEqual(
    after(...lines)
      .intent.atoms.map(atomLine)
      .sort(),
    expected,
  );

describe('absorb', () => {
  it('reinforces what is said again, with no gain', () => {
    const { gained, memory } = after('X sys mongodb', 'X sys mongodb');
    assert.deepEqual(gained, []);
    assert.equal(memory.seen['X sys mongodb']?.n, 2);
  });

  it('replaces a constraint, and lets exclusions coexist', () => {
    check(
      ['N sys.latency <1s', 'N sys.latency <2s', 'X sys mongodb', 'X sys lodash'],
      ['N sys.latency <2s', 'X sys lodash', 'X sys mongodb'],
    );
  });

  it('excludes and bans the old choice when a decision is reversed', () => {
    const { intent } = after('D sys.queue kafka', 'D sys.queue nats');
    assert.deepEqual(intent.atoms.map(atomLine), ['D sys.queue nats>kafka', 'X sys kafka']);
    assert.equal(intent.atoms[1]?.rule?.kind, 'ban');
  });

  it('lifts the exclusion of what is chosen again', () => {
    check(['D sys.queue kafka', 'D sys.queue nats', 'D sys.queue kafka'], ['D sys.queue kafka>nats', 'X sys nats']);
  });

  it('closes a question with a decision, and a decision with a ban', () => {
    check(['Q sys.queue kafka-or-nats', 'D sys.queue kafka', 'X sys kafka'], ['X sys kafka']);
  });

  it('keeps two rules about one thing apart', () => {
    const lines = [
      'N orders-table.owner billing',
      'N orders-table.writer shipping',
      'X billing redis',
      'X shipping redis',
    ];
    check(lines, lines);
  });

  it('lets no proposal replace what the user said', () => {
    const { intent } = absorb(after('D sys.queue kafka'), [{ ...atom('D sys.queue nats'), proposed: true }]);
    assert.deepEqual(intent.atoms.map(atomLine), ['D sys.queue kafka']);
  });

  it('forgets the counters and known violations of a lifted rule', () => {
    const { intent, memory } = after('X sys mongodb');
    const known = [{ atom: 'X sys mongodb', file: 'a.ts', what: 'mongodb', count: 1 }];
    const lifted = absorb({ intent: { ...intent, known }, memory }, [], ['X sys mongodb']);
    assert.deepEqual([lifted.intent, lifted.memory.seen, lifted.dropped.length], [EMPTY_INTENT, {}, 1]);
  });
});
