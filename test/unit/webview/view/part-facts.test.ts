import assert from 'node:assert/strict';
import type { Atom } from '../../../../src/model/atom';
import type { Picture } from '../../../../src/model/protocol';
import { factsAbout, type PartFacts } from '../../../../webview/view/part-facts';
import { flag, picture, SHOP } from '../shop';

function about(id: string, fields: Partial<Picture> = {}): PartFacts {
  return factsAbout(
    SHOP.nodes.find((node) => node.id === id)!,
    picture(fields),
  );
}

function checkAtom(fields: Partial<Atom>, expected: string[]): void {
  const atoms: Atom[] = [{ kind: 'X', subject: 'other', value: 'v', source: 'user', quote: '', ...fields }];
  assert.deepEqual(
    SHOP.nodes.map(({ id }) => id).filter((id) => about(id, { atoms }).atoms.length > 0),
    expected,
  );
}

describe('the facts about a part', () => {
  it('lists each flow across its edge once, and none inside it', () => {
    const { incoming, outgoing } = about('api');
    assert.deepEqual(
      [...incoming, ...outgoing].map(({ id }) => id),
      ['web>api', 'api>stock', 'api>stripe', 'api>db'],
    );
  });

  it('takes in the flags of its modules, and no others', () => {
    const flags = [flag('api/orders/a.ts', 'api/orders'), flag('web/a.ts', 'web')];
    assert.deepEqual(about('api', { flags }).flags, [flags[0]]);
    assert.deepEqual(about('api/billing', { flags }).flags, []);
  });

  it('finds intent by both ends of its subject', () => checkAtom({ subject: 'web>pgmain' }, ['web', 'db']));
  it('gives the system its own intent', () => checkAtom({ subject: 'sys' }, ['@system']));
  it('leaves drift atoms to the flags', () => checkAtom({ kind: '!', subject: 'web' }, []));

  it('finds intent by what its rule names', () => {
    const [from, to] = [
      { label: 'pages', paths: ['web/pages'] },
      { label: 'the database', techs: ['postgres'] },
    ];
    checkAtom({ rule: { kind: 'no-flow', from, to } }, ['web', 'db']);
  });
});
