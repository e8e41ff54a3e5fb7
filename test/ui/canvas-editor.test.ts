import assert from 'node:assert/strict';
import { readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator } from 'playwright-core';
import { eventually } from '../harness/eventually';
import { ROOT } from '../harness/paths';
import { scratchFolder } from '../harness/scratch';
import { WEB_PAGE } from '../harness/story';
import { openWorkbench } from '../harness/ui/open-workbench';
import type { Workbench } from '../harness/ui/workbench';

const RELOAD_TIMEOUT = 180_000;

// One story: each test starts where the one before it ended.
describe('the diagram, in the editor', () => {
  let workbench: Workbench;
  let panel: FrameLocator;
  let tab: FrameLocator;

  const box = (id: string) => tab.locator(`[data-node="${id}"]`);
  const placeOf = async (id: string) => (await box(id).locator('.body').boundingBox())!;
  const currentCrumb = (text: string) => panel.locator('[aria-current="location"]', { hasText: text });

  async function choose(id: string, action: string): Promise<void> {
    await box(id).press('Enter');
    await tab.getByRole('button', { name: action, exact: true }).click();
  }

  before(async () => {
    workbench = await openWorkbench({ settings: { 'files.simpleDialog.enable': true } });
    panel = await workbench.sidePanel();
    await panel.getByRole('button', { name: 'Catch up' }).click();
    await panel.locator('[data-node="web"]').waitFor();
  });

  afterEach(async function () {
    if (this.currentTest?.state !== 'failed') return;
    await workbench.screenshot(join(ROOT, '.cache/failures', `${this.currentTest.title}.png`));
  });

  after(() => workbench?.close());

  it('follows the active file in the side panel', async () => {
    await workbench.openFile(WEB_PAGE);
    await currentCrumb('Web').waitFor();
    assert.equal(await panel.locator('[data-node]').count(), 2);
  });

  it('reveals a file from the Explorer, bringing the side panel back', async () => {
    await workbench.explorerMenu('worker/main.py', 'Reveal in Diagram');
    await currentCrumb('Worker').waitFor();
  });

  it('opens and closes a part in the tab', async () => {
    await workbench.command('Smartypants: Open Diagram');
    tab = await workbench.diagramTab();
    await box('api').dblclick();
    await box('api/src/billing').or(box('api/billing')).waitFor();
    await choose('api', 'Collapse');
    await tab.locator('[data-node^="api/"]').first().waitFor({ state: 'detached' });
  });

  it('keeps a new name, a new tier and a hidden part through a rescan', async () => {
    await choose('inventory', 'Rename');
    await workbench.answer('Warehouse');
    await box('inventory').getByText('Warehouse').first().waitFor({ state: 'attached' });
    await choose('inventory', 'Move to another tier');
    await workbench.pick('edge');
    await tab.locator('[data-node="inventory"].role-gateway').waitFor();
    await choose('sendgrid', 'Hide');
    await box('sendgrid').waitFor({ state: 'detached' });

    await workbench.command('Smartypants: Catch Up on This Folder');
    await workbench.page.locator('.statusbar-item', { hasText: 'Drew' }).waitFor();
    assert.match((await box('inventory').getAttribute('aria-label'))!, /^Warehouse, Gateway/);
    assert.equal(await box('sendgrid').count(), 0);
  });

  it('shows a hidden part again', async () => {
    await tab.getByRole('button', { name: '1 hidden' }).click();
    await workbench.pick('SendGrid');
    await box('sendgrid').waitFor({ state: 'attached' });
  });

  it('comes back from a reload as it was left', async () => {
    await tab.getByRole('button', { name: 'Tidy' }).click();
    await box('api').press('Shift+ArrowRight');
    await box('api').press('-');
    await box('api').press('Enter');
    // A box that its details cover slides out from under them a moment later.
    await eventually(async () => {
      const [{ x, width }, details] = [await placeOf('api'), await tab.getByRole('complementary').boundingBox()];
      assert.ok(x + width <= details!.x);
    });
    const before = await Promise.all(['api', 'web'].map(placeOf));
    await Promise.all([workbench.page.waitForEvent('load'), workbench.command('Developer: Reload Window')]);
    await workbench.page.locator('iframe.webview.ready').first().waitFor({ timeout: RELOAD_TIMEOUT });
    tab = await workbench.diagramTab();
    await tab.locator('[data-node="api"][aria-pressed="true"]').waitFor();
    assert.deepEqual(await Promise.all(['api', 'web'].map(placeOf)), before);
  });

  it('exports an image and a text', async () => {
    for (const [format, name, content] of [
      ['PNG', 'architecture.png', /^.PNG/],
      ['Mermaid', 'architecture.mmd', /Warehouse/],
    ] as const) {
      await tab.getByRole('button', { name: 'Export' }).click();
      await workbench.pick(format);
      await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
      await eventually(() => assert.match(readFileSync(join(workbench.folder, name), 'latin1'), content));
    }
  });

  it('does not open evidence that has become a link out of the workspace', async () => {
    const [inside, outside] = [join(workbench.folder, 'compose.yaml'), join(scratchFolder(), 'compose.yaml')];
    const link = tab.locator('[data-evidence^="compose.yaml:"]').first();
    await link.waitFor();
    renameSync(inside, outside);
    symlinkSync(outside, inside);
    await link.click();
    await workbench.toast('outside the open folders').waitFor();
    assert.equal(await workbench.editor('compose.yaml').count(), 0);
  });
});
