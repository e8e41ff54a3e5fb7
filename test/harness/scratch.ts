import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { SAMPLE } from './paths';
import { atExit } from './processes';

// Profiles hold Unix sockets, and the temporary folder of macOS is too long for their names.
const TEMPORARY = process.platform === 'darwin' ? '/tmp' : tmpdir();

const AUTHOR = ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.com', '-c', 'commit.gpgsign=false'];

/** An empty folder that is deleted when this process ends. */
export function scratchFolder(name = ''): string {
  const parent = realpathSync(mkdtempSync(join(TEMPORARY, 'smarty-')));
  atExit(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  mkdirSync(join(parent, name), { recursive: true });
  return join(parent, name);
}

export function scratchCopy(source: string): string {
  const folder = scratchFolder(basename(source));
  cpSync(source, folder, { recursive: true, verbatimSymlinks: true });
  return folder;
}

/** Fills a folder with the sample, as a git repository with one commit. */
export function copySample(folder = scratchFolder('plant-shop')): string {
  cpSync(SAMPLE, folder, { recursive: true });
  const git = (...args: string[]) => execFileSync('git', [...AUTHOR, ...args], { cwd: folder, stdio: 'pipe' });
  git('init', '--initial-branch=main');
  git('add', '.');
  git('commit', '--no-verify', '--message=Open the shop');
  return folder;
}
