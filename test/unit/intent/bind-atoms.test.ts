import assert from 'node:assert/strict';
import { bindAtoms } from '../../../src/intent/bind-atoms';
import { atomKey } from '../../../src/model/atom-line';
import { mapParts, partsOf } from '../../../src/model/rule-parts';
import { converse } from './check';
import { NO_CODE, part, project, SHOP } from './projects';

const firstPart = (atoms: ReturnType<typeof bindAtoms>) => partsOf(atoms[0]!.rule!)[0];

describe('bindAtoms', () => {
  const early = converse(NO_CODE, 'the billing service must never call the database').atoms;

  it('leaves a rule unbound until its part is written, and keeps its key', () => {
    assert.deepEqual(firstPart(bindAtoms(early, NO_CODE)), { label: 'billing service' });
    const bound = bindAtoms(early, SHOP);
    assert.deepEqual(firstPart(bound), { label: 'billing service', nodeId: 'billing', paths: ['billing'] });
    assert.deepEqual(bound.map(atomKey), early.map(atomKey));
  });

  it('follows a component that moved', () => {
    const moved = project([part('billing', 'service', undefined, 'apps/billing')], '', 'apps/billing/main.py');
    assert.deepEqual(firstPart(bindAtoms(bindAtoms(early, SHOP), moved))?.paths, ['apps/billing']);
  });

  it('follows a folder that moved, and takes in a new one of its name', () => {
    const app = (files: string) => project([part('app', 'service', undefined, '.')], '', files);
    const { atoms } = converse(app('src/domain/a.ts'), 'the domain must never call the database');
    assert.deepEqual(firstPart(bindAtoms(atoms, app('lib/domain/a.ts')))?.paths, ['lib/domain']);
    assert.deepEqual(firstPart(bindAtoms(atoms, app('src/domain/a.ts lib/domain/b.ts')))?.paths, [
      'lib/domain',
      'src/domain',
    ]);
  });

  it('keeps a folder that the user picked', () => {
    const picked = early.map((atom) => ({
      ...atom,
      rule: mapParts(atom.rule!, (each) => (each.techs ? each : { ...each, paths: ['shipping'] })),
    }));
    assert.deepEqual(firstPart(bindAtoms(picked, SHOP))?.paths, ['shipping']);
  });

  it('returns the very same atoms when nothing changed', () => {
    const { atoms } = converse(SHOP, 'only billing talks to stripe');
    assert.equal(bindAtoms(atoms, SHOP)[0], atoms[0]);
  });
});
