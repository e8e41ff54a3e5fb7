import assert from 'node:assert/strict';
import { layOut } from '../../../../src/diagram/lay-out';
import { tierOf } from '../../../../src/diagram/view/tiers';
import type { DesignNode, Tier } from '../../../../src/model/design';
import { arrowOf, arrowsOf, partOf } from '../support/read-scene';
import { designOf, flow, node, sketch } from '../support/sketch';

const OPEN = { app: { expanded: true } };

describe('what is visible', () => {
  it('folds the modules of a closed part into it, and lifts their flows', () => {
    const scene = layOut(sketch('app/a>db app/b>db app/a>app/b'));
    assert.deepEqual(partOf(scene, 'app').foldedIds, ['app/a', 'app/b']);
    assert.deepEqual(arrowsOf(scene), ['app>db']);
    assert.deepEqual(arrowOf(scene, 'app', 'db').connectionIds, ['app/a>db', 'app/b>db']);
  });

  it("drops an open part's own arrow only where a module draws that flow", () => {
    const scene = layOut(sketch('web>app>db app>queue app/a>db web>app/a', OPEN));
    assert.deepEqual(arrowsOf(scene), ['app/a>db', 'app>queue', 'web>app/a']);
  });

  it('draws a flow from a part to itself, but none to a part that is missing', () => {
    assert.deepEqual(arrowsOf(layOut(designOf([node('a')], [flow('a', 'a'), flow('a', 'gone')]))), ['a>a']);
  });

  it('loses no node to a missing parent or a cycle of parents', () => {
    const nodes = [node('a', { parentId: 'b' }), node('b', { parentId: 'a' }), node('c', { parentId: 'gone' })];
    assert.deepEqual(
      layOut(designOf(nodes))
        .boxes.flatMap(({ id, foldedIds }) => [id, ...foldedIds])
        .sort(),
      ['a', 'b', 'c'],
    );
  });

  it('shows a lifted arrow as surely as its surest flow', () => {
    const flows = [
      flow('app/a', 'db', { origin: 'planned', label: 'reads' }),
      flow('app/b', 'db', { label: 'writes' }),
    ];
    const { origin, text } = layOut(
      designOf(
        ['app', 'app/a', 'app/b', 'db'].map((id) => node(id)),
        flows,
      ),
    ).arrows[0]!;
    assert.deepEqual([origin, text], ['observed', 'reads, writes']);
  });
});

describe('tierOf', () => {
  const cases: [string, Partial<DesignNode>, Tier][] = [
    ['cache', { tier: 'api' }, 'api'],
    ['orders service', { tech: 'postgres' }, 'database'],
    ['QueueWorker', {}, 'worker'],
    ['user-service', {}, 'service'],
    ['Users', {}, 'client'],
    ['users', { paths: ['src/users'] }, 'service'],
    ['app/controllers', {}, 'api'],
    ['constructor', {}, 'service'],
  ];
  for (const [name, fields, tier] of cases) {
    it(`is ${tier} for ${name} ${JSON.stringify(fields)}`, () => assert.equal(tierOf(node(name, fields)), tier));
  }
});
