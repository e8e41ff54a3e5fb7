import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../harness/eventually';
import { DRIVER_IMPORT, RULE, WEB_PAGE } from '../harness/story';
import { openWorkbench } from '../harness/ui/open-workbench';
import type { Workbench } from '../harness/ui/workbench';

const UNTRUSTING = { 'security.workspace.trust.enabled': true, 'security.workspace.trust.startupPrompt': 'never' };

// One story: each test starts where the one before it ended.
describe('Restricted Mode', () => {
  let workbench: Workbench;
  const restricted = () => workbench.page.locator('.statusbar-item', { hasText: 'Restricted Mode' });
  const warning = async () => (await workbench.problems()).filter({ hasText: RULE });

  before(async () => {
    workbench = await openWorkbench({ settings: UNTRUSTING });
    await restricted().waitFor();
  });

  after(() => workbench?.close());

  it('draws the diagram and checks the rules', async () => {
    await workbench.command('Smartypants: Tell Smartypants…');
    await workbench.answer(RULE);
    await workbench.toast('New rule').waitFor();
    await workbench.insertLine(WEB_PAGE, 2, DRIVER_IMPORT);
    await workbench.save();
    await (await warning()).waitFor();
    await (await workbench.sidePanel()).locator('[data-node="web"][data-drift]').waitFor();
  });

  it('connects no agent', async () => {
    await workbench.command('Smartypants: Connect Agent…');
    await workbench.toast('Trust this workspace').waitFor();
    assert.ok(!existsSync(join(workbench.folder, '.claude')));
  });

  it('carries on once the workspace is trusted', async () => {
    await restricted().click();
    await workbench.page
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await restricted().waitFor({ state: 'detached' });
    await workbench.page.keyboard.press('Escape');
    const rows = await warning();
    await rows.waitFor();
    await workbench.deleteLine(WEB_PAGE, 2);
    await workbench.save();
    await eventually(async () => assert.equal(await rows.count(), 0));
  });
});
