// Whether memory stays flat over 5,000 saves. `npm run bench -- memory [lanes] [editor]`
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkFile } from '../../src/pipeline/drift/fast-lane';
import { post } from '../../src/pipeline/submit';
import { drainIfFree } from '../../src/pipeline/worker/drain';
import { copySample } from '../harness/scratch';
import { RULE, WEB_PAGE } from '../harness/story';
import { handled, openLocal } from '../unit/support/built';
import { benchInEditor } from './support/in-editor';
import { watchMemory } from './support/memory';

/** In the editor the lanes are threads, whose heaps cannot be weighed from outside, so here they share this one. */
async function lanes() {
  const worker = openLocal(copySample());
  const fast = openLocal(worker.root);
  await handled(worker, { kind: 'turn', text: RULE });
  await watchMemory('Both lanes', async (text, warnings) => {
    writeFileSync(join(worker.root, WEB_PAGE), text);
    assert.equal((await checkFile(fast, WEB_PAGE, text)).length, warnings);
    post(worker.root, { kind: 'edit', files: [WEB_PAGE] });
    await drainIfFree(worker);
  });
}

function editor() {
  return benchInEditor('memory.ts', copySample());
}

void (async () => {
  const wanted = process.argv.slice(2);
  for (const part of [lanes, editor]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
})();
