import assert from 'node:assert/strict';
import { layOut } from '../../../src/diagram/lay-out';
import type { Design } from '../../../src/model/design';
import { linesOf, partOf } from './support/read-scene';
import { sketch } from './support/sketch';

const SHOP = 'web>api>orders>orders-db api>billing>billing-db api>search orders>queue>worker';
const previous = layOut(sketch(SHOP));

/** The old boxes whose middle is no longer where it was. */
function movedBy(design: Design) {
  const scene = layOut(design, { previous });
  return previous.boxes.flatMap(({ id, x, y, width }) => {
    const now = partOf(scene, id);
    return now && (now.x + now.width / 2 !== x + width / 2 || now.y !== y) ? [id] : [];
  });
}

describe('holding still', () => {
  const changes = {
    'a new box': 'api>reviews',
    'a new long arrow': 'search>orders-db',
    'a new top row': 'browser>web',
  };
  for (const [change, words] of Object.entries(changes)) {
    it(`moves nothing for ${change}`, () => assert.deepEqual(movedBy(sketch(`${SHOP} ${words}`)), []));
  }

  it('moves nothing for a removed box', () => {
    assert.deepEqual(movedBy(sketch(SHOP.replace(' api>search', ''))), []);
  });

  it('moves only the smaller half for a row in between', () => {
    const withoutApi = sketch('web>orders>orders-db web>billing>billing-db');
    const before = layOut(withoutApi);
    const after = layOut(sketch('web>orders>orders-db web>billing>billing-db web>api'), { previous: before });
    assert.deepEqual(
      before.boxes.filter(({ id, y }) => partOf(after, id).y !== y).map(({ id }) => id),
      ['web'],
    );
  });

  it('starts a sub-row for a seventh box', () => {
    const six = 'browser>gateway>web>api>a>queue a>db>bucket api>b api>c api>d api>e api>f';
    const before = layOut(sketch(six));
    assert.deepEqual(
      linesOf(layOut(sketch(`${six} api>g`), { previous: before })),
      linesOf(before).toSpliced(5, 0, 'g'),
    );
  });

  it('follows a box to its new tier', () => {
    const scene = layOut(sketch(SHOP, { search: { tier: 'storage' } }), { previous });
    assert.equal(linesOf(scene).at(-1), 'search');
  });

  it('opens a part where it was, and closes up again', () => {
    const withModules = `${SHOP} orders/routes>orders/rules`;
    const open = layOut(sketch(withModules, { orders: { expanded: true } }), { previous });
    const [box, frame] = [partOf(previous, 'orders'), partOf(open, 'orders')];
    assert.ok(frame.y === box.y && frame.x <= box.x && box.x + box.width <= frame.x + frame.width);
    assert.ok(layOut(sketch(withModules), { previous: open }).bounds.height < open.bounds.height);
  });

  it('ignores the memory of a picture of the other size', () => {
    assert.deepEqual(layOut(sketch(SHOP), { previous, compact: true }), layOut(sketch(SHOP), { compact: true }));
  });
});
