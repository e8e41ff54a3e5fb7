import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { eventually } from '../harness/eventually';
import { DRIVER_IMPORT, RULE } from '../harness/story';
import { read, runCommand, save, uriOf, warningsIn, write } from './workspace';

const [CONFIG, INTENT] = ['../smartypants.config.json', '../.smartypants/intent.json'];
const PAGE = 'src/pages/plants.tsx';
const warningsCome = (amount: number) => eventually(() => assert.equal(warningsIn(PAGE).length, amount));

// One story: each test starts where the one before it ended.
describe('the extension, on one folder of a project', () => {
  it('works for the project above, whose other parts it knows', async () => {
    write(CONFIG, '{ "flavor": "local" }');
    await runCommand('tell', RULE);
    await save(PAGE, `${DRIVER_IMPORT}\n${read(PAGE)}`);
    await warningsCome(1);
    assert.ok(!existsSync(uriOf('.smartypants').fsPath));
  });

  it('follows an edit of the intent by hand', async () => {
    const stated = read(INTENT);
    await save(INTENT, '{ "version": 1, "atoms": [] }');
    await warningsCome(0);
    await save(INTENT, stated);
    await warningsCome(1);
  });

  it('follows an edit of the config', async () => {
    await save(CONFIG, '{ "flavor": "local", "exclude": ["pages"] }');
    await warningsCome(0);
    await save(CONFIG, '{ "flavor": "local" }');
    await warningsCome(1);
  });

  it('stops when the config is deleted', async () => {
    rmSync(uriOf(CONFIG).fsPath);
    await warningsCome(0);
    await eventually(() => assert.ok(!existsSync(uriOf('../.smartypants/worker.lock').fsPath)));
  });
});
