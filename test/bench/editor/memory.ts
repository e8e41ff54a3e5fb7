import { setTimeout as sleep } from 'node:timers/promises';
import { RULE, WEB_PAGE } from '../../harness/story';
import { runCommand, save, warningsIn, write } from '../../host/workspace';
import { watchMemory } from '../support/memory';

it('memory, in the extension host', async function () {
  this.timeout(0);
  write('smartypants.config.json', '{ "flavor": "local" }');
  await runCommand('catchUp');
  await runCommand('tell', RULE);
  await watchMemory("The extension host, with the editor's own extensions", async (text, warnings) => {
    await save(WEB_PAGE, text);
    while (warningsIn(WEB_PAGE).length !== warnings) await sleep(1);
  });
});
