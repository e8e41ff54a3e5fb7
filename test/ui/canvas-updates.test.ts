import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually';
import { flag, flow, part, picture, shopWith, shopWithout } from '../unit/webview/shop';
import { RED } from './canvas/theme';
import { useBrowser } from './canvas/use-browser';

const NO_CHANGE = { addedIds: [], changedIds: [], removedNodes: [], removedConnections: [] };
const WITH_FILES = shopWith({ files: { tier: 'storage' } }, flow('db', 'files'));

describe('the canvas, as the project changes', () => {
  const open = useBrowser();

  it('moves no box on screen when one is added, and highlights it', async () => {
    const host = await open();
    const before = await host.places();
    await host.show(picture({ design: WITH_FILES, change: { ...NO_CHANGE, addedIds: ['files'] } }));
    const { files, ...others } = await host.places();
    assert.ok(files);
    assert.deepEqual(others, before);
    assert.deepEqual(await host.idsOf('[data-change="added"]'), ['files']);
  });

  it('keeps the viewport and the selection through an update and a reload', async () => {
    const host = await open();
    await host.button('Zoom out').click();
    await host.box('stock').click();
    const { stock } = await host.places();
    await host.show(picture({ design: WITH_FILES }));
    await eventually(() => assert.ok(host.memory.selection));
    await host.load();
    assert.deepEqual((await host.places()).stock, stock);
    assert.deepEqual(await host.idsOf('[aria-pressed="true"]'), ['stock']);
    await host.details.waitFor();
  });

  it('shows a removed part struck out where it stood, until that is dismissed', async () => {
    const host = await open();
    const before = await host.box('web').locator('.body').boundingBox();
    const change = {
      ...NO_CHANGE,
      removedNodes: [part('web', { tier: 'frontend' })],
      removedConnections: [flow('web', 'api')],
    };
    await host.show(picture({ design: shopWithout('web'), change }));
    assert.deepEqual(await host.idsOf('[data-removed]', 'data-removed'), ['web', 'web>api']);
    assert.deepEqual(await host.page.locator('[data-removed="web"] .body').boundingBox(), before);
    assert.equal(await host.box('web').count(), 0);
    await host.button('Dismiss the last change').click();
    assert.deepEqual(await host.nextAsk(), { type: 'command', command: 'dismiss-change' });
  });

  it('turns a flagged box red, with a count, and back', async () => {
    const host = await open();
    const stroke = () =>
      host
        .box('api')
        .locator('.body')
        .evaluate((body) => getComputedStyle(body).stroke);
    await host.show(picture({ flags: [flag('api/orders/a.ts', 'api/orders'), flag('api/b.ts', 'api')] }));
    assert.equal(await stroke(), RED);
    assert.equal(await host.box('api').locator('.badge').innerText(), '2');
    await host.show(picture());
    assert.notEqual(await stroke(), RED);
    assert.deepEqual(await host.idsOf('[data-drift]'), []);
  });

  it('draws planned, observed and inferred parts with different outlines', async () => {
    const host = await open(
      picture({ design: shopWith({ api: { origin: 'planned' }, stock: { origin: 'inferred' } }) }),
    );
    const dashes = (id: string) =>
      host
        .box(id)
        .locator('.body')
        .evaluate((body) => getComputedStyle(body).strokeDasharray);
    assert.equal(new Set(await Promise.all(['web', 'api', 'stock'].map(dashes))).size, 3);
  });

  it('animates progress only where motion is welcome', async () => {
    for (const motion of [true, false]) {
      const host = await open(picture(), { motion });
      await host.send({ type: 'status', activity: { message: 'Going deeper…', nodeId: 'api' } });
      assert.equal(await host.page.evaluate(() => document.getAnimations().length > 0), motion);
    }
  });

  describe('in the side panel', () => {
    it('follows the active file, readably, with one click back to the whole picture', async () => {
      const host = await open(picture(), { surface: 'panel' });
      await host.send({ type: 'active-file', file: 'api/billing/charge.ts' });
      assert.deepEqual(await host.page.getByRole('navigation').getByRole('button').allInnerTexts(), [
        'Shop',
        'api',
        'billing',
      ]);
      const places = await host.places();
      assert.deepEqual(Object.keys(places).sort(), ['api/billing', 'api/orders', 'stripe']);
      for (const { x, width } of Object.values(places)) assert.ok(x >= 0 && x + width <= 300 && width >= 88);
      await host.button('Shop: Show the whole picture').click();
      assert.deepEqual(await host.idsOf('[data-node]'), ['api', 'db', 'stock', 'stripe', 'web']);
    });

    it('shows the modules of a part that was opened', async () => {
      const host = await open(picture({ design: shopWith({ api: { expanded: true } }) }), { surface: 'panel' });
      await host.send({ type: 'reveal', id: 'api' });
      await host.box('api/orders').waitFor();
    });

    it('offers the tab for a system that is too large for it', async () => {
      const services = Array.from({ length: 20 }, (_, index) => `service-${index}`);
      const design = shopWith(
        Object.fromEntries(services.map((id) => [id, {}])),
        ...services.map((id) => flow('api', id)),
      );
      const host = await open(picture({ design }), { surface: 'panel' });
      await host.button('Open in a tab').click();
      assert.deepEqual(await host.nextAsk(), { type: 'command', command: 'open-tab' });
    });

    it('leads to drift that is out of the picture', async () => {
      const host = await open(picture({ flags: [flag('stock/a.ts', 'stock')] }), { surface: 'panel' });
      await host.send({ type: 'active-file', file: 'web/page.tsx' });
      assert.equal(await host.box('stock').count(), 0);
      await host.button('1 drift warning').click();
      await host.page.locator('[data-node="stock"][data-drift]').waitFor();
    });
  });
});
