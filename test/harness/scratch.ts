import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAMPLE } from './paths';
import { atExit } from './processes';
import { commitAll } from './repository';

// Profiles hold Unix sockets, and the temporary folder of macOS is too long for their names.
const TEMPORARY = process.platform === 'darwin' ? '/tmp' : tmpdir();

/** An empty folder that is deleted when this process ends. */
export function scratchFolder(name = ''): string {
  const parent = realpathSync(mkdtempSync(join(TEMPORARY, 'smarty-')));
  atExit(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  mkdirSync(join(parent, name), { recursive: true });
  return join(parent, name);
}

/** Fills a folder with the sample, as a git repository with one commit. */
export function copySample(folder = scratchFolder('plant-shop')): string {
  cpSync(SAMPLE, folder, { recursive: true });
  commitAll(folder);
  return folder;
}
