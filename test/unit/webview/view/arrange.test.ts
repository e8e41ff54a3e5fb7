import assert from 'node:assert/strict';
import { arrange, keepLayout, panelFraming } from '../../../../webview/view/arrange';
import { SHOP } from '../shop';

const FRESH = { pinned: {}, layouts: {} };

describe('arranging', () => {
  it('shows a part with its neighbours alone in the panel', () => {
    const { boxes } = arrange(SHOP, panelFraming(SHOP, 'stock', 300), FRESH);
    assert.deepEqual(
      boxes.map(({ id }) => id),
      ['api', 'stock', 'db'],
    );
  });

  it('falls back to the whole picture when the part is gone', () => {
    assert.equal(panelFraming(SHOP, 'gone', 300).focusId, undefined);
  });

  it('does not wrap anew for a small resize', () => {
    assert.deepEqual(panelFraming(SHOP, 'api', 300), panelFraming(SHOP, 'api', 310));
  });

  it('keeps the layouts of the whole picture and of the last part only', () => {
    let layouts = {};
    for (const focusId of [undefined, 'api', 'web']) {
      const framing = panelFraming(SHOP, focusId, 300);
      layouts = keepLayout(layouts, framing, arrange(SHOP, framing, { pinned: {}, layouts }));
    }
    assert.deepEqual(
      Object.keys(layouts).map((key) => key.split(' ')[1]),
      ['', 'web'],
    );
  });

  it('starts afresh from a stored layout that it cannot read', () => {
    const fresh = arrange(SHOP, {}, FRESH);
    const [key] = Object.keys(keepLayout({}, {}, fresh));
    assert.deepEqual(
      arrange(SHOP, {}, { pinned: {}, layouts: { [key!]: { previous: { compact: false, memory: 7 } } } }),
      fresh,
    );
  });
});
