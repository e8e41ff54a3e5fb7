import assert from 'node:assert/strict';
import { layOut } from '../../../../src/diagram/lay-out';
import type { Selection } from '../../../../src/model/protocol';
import { lightUp } from '../../../../webview/view/light-up';
import { flow, SHOP, shopWith } from '../shop';

function check(kind: Selection['kind'], id: string, parts: string[] | undefined, arrows?: number, design = SHOP): void {
  const lit = lightUp(layOut(design), { kind, id });
  assert.deepEqual([lit && [...lit.partIds].sort(), lit?.arrowIds.size], [parts, arrows]);
}

describe('lighting up', () => {
  it('takes a part with its flows and their other ends', () => check('part', 'stock', ['api', 'db', 'stock'], 2));
  it('takes a flow with its two ends', () => check('flow', 'web>api', ['api', 'web'], 1));
  it('takes the arrow that stands for a folded flow', () => check('flow', 'api/billing>stripe', ['api', 'stripe'], 1));
  it('takes a boundary with what crosses it', () => check('zone', 'private', ['api', 'db', 'stock'], 2));
  it('dims nothing for something that is not drawn', () => check('part', 'gone', undefined));

  it('takes a request together with its reply', () => {
    check('flow', 'api>web', ['api', 'web'], 2, shopWith({}, flow('api', 'web', { replyTo: 'web>api' })));
  });

  it('takes an open part with its modules', () => {
    const all = ['api', 'api/billing', 'api/orders', 'db', 'stock', 'stripe', 'web'];
    check('part', 'api', all, 5, shopWith({ api: { expanded: true } }));
  });
});
