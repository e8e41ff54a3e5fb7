import assert from 'node:assert/strict';
import { eventually } from '../harness/eventually';
import { designOf, flow, node } from '../unit/diagram/support/sketch';
import { picture } from '../unit/webview/shop';
import type { StandInHost } from './canvas/stand-in-host';
import { useBrowser } from './canvas/use-browser';

const TEAMS = Array.from({ length: 1000 }, (_, index) => `team${index}`);
const design = designOf(
  TEAMS.flatMap((team) => [node(`${team}-api`), node(`${team}-db`)]),
  TEAMS.map((team) => flow(`${team}-api`, `${team}-db`)),
);

async function drawnCount(host: StandInHost): Promise<number> {
  await host.settle();
  return host.page.locator('[data-node]').count();
}

describe('the canvas, with 2,000 parts', () => {
  const open = useBrowser();

  it('starts as a silhouette, and draws only the parts around a click or a search result', async () => {
    const host = await open(picture({ design }));
    await host.page.locator('.silhouette').waitFor();
    assert.equal(await drawnCount(host), 1);

    const { x, y, width } = (await host.page.locator('.silhouette .role-service').boundingBox())!;
    await host.page.mouse.click(x + width / 2, y + 8);
    const count = await drawnCount(host);
    assert.ok(count > 1 && count < 200, `${count} parts are drawn`);

    await host.button('Find a part').click();
    await host.page.getByRole('combobox').fill('team999-db');
    await host.page.getByRole('option').click();
    assert.match(await host.details.innerText(), /team999-db.*team999-api/s);
    const found = (await host.places())['team999-db']!;
    assert.ok(found.x >= 0 && found.x < 1200 && found.y >= 0 && found.y < 800 && found.width > 100);
  });

  it('draws the parts that the side panel scrolls to', async () => {
    const host = await open(picture({ design }), { surface: 'panel' });
    assert.ok((await drawnCount(host)) < 100);
    await host.box('team0-api').hover();
    await host.page.mouse.wheel(0, 100_000);
    await eventually(async () => assert.ok((await host.places())['team999-db']!.y < 700));
  });
});
