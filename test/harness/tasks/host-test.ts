import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runInHost } from '../editor/run-in-host';
import { copySample, scratchFolder } from '../scratch';

/** What the editor opens for a test file of this name. Any other gets the sample. */
const WINDOWS: Record<string, () => string | undefined> = {
  'empty-folder': () => scratchFolder('empty'),
  'no-folder': () => undefined,
  'multi-root': () => workspaceOf(['north', 'south'].map((name) => copySample(scratchFolder(name)))),
  subfolder: () => join(copySample(), 'web'),
};

export async function run([test = '', tally = '']: string[]): Promise<void> {
  const open = WINDOWS[basename(test, '.test.ts')] ?? copySample;
  await runInHost(test, open(), tally);
}

function workspaceOf(folders: string[]): string {
  const file = join(scratchFolder(), 'shops.code-workspace');
  writeFileSync(file, JSON.stringify({ folders: folders.map((path) => ({ path })) }));
  return file;
}
