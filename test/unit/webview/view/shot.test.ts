import assert from 'node:assert/strict';
import { arrange } from '../../../../webview/view/arrange';
import { partFor } from '../../../../webview/view/drawn';
import { restingView, type Shot } from '../../../../webview/view/shot';
import { SHOP } from '../shop';

const scene = arrange(SHOP, {}, { pinned: {}, layouts: {} });
const size = { width: 1400, height: 800 };

function shotWith(id: string | undefined, freeWidth: number): Shot {
  const selection = id ? ({ kind: 'part', id } as const) : undefined;
  return { scene, surface: 'tab', selection, size, clearing: () => ({ ...size, width: freeWidth }) };
}

function rightEdge(id: string, shot: Shot): number {
  const [{ x, width }, view] = [partFor(scene, id)!, restingView(shot)];
  return (x + width) * view.scale + view.x;
}

describe('the resting view', () => {
  it('stays put while the details cover nothing that is lit', () => {
    assert.deepEqual(restingView(shotWith('web', 1300)), restingView(shotWith(undefined, 1400)));
  });

  it("slides a part's neighbours out from under its details", () => {
    assert.ok(rightEdge('stripe', shotWith(undefined, 1400)) > 800);
    assert.ok(rightEdge('stripe', shotWith('api', 800)) <= 800);
  });

  it('shows the part itself where its neighbours do not fit', () => {
    assert.ok(rightEdge('stripe', shotWith('stripe', 240)) <= 240);
  });
});
