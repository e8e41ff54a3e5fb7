import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { write } from '../../host/workspace';

const TARGET_MS = 100;
/** The editor's own extensions start first, on the same thread. */
const SETTLE_MS = 8000;

it('activation, in a project that is switched on', async () => {
  await sleep(SETTLE_MS);
  const extension = vscode.extensions.getExtension('smartypants.smartypants-vscode')!;
  assert.equal(extension.isActive, false);
  write('smartypants.config.json', '{ "flavor": "local" }');
  const began = performance.now();
  await extension.activate();
  const ms = performance.now() - began;
  console.log(
    `Loading and activating: ${ms.toFixed(0)} ms, ${(ms / TARGET_MS).toFixed(2)} of the ${TARGET_MS} ms target`,
  );
});
