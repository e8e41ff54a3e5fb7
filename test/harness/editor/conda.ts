import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { USER_CACHE } from '../paths';
import { findOnPath, runCommand } from '../processes';
import type { CodeServer } from './editor';

const VERSION = '4.114.0';
const PREFIX = join(USER_CACHE, `code-server-${VERSION}`);

/** Written last: a prefix without it is what an interrupted installation left behind. */
const COMPLETE = join(PREFIX, '.complete');

const WAIT_HALF_AN_HOUR = { retries: 1800, factor: 1, minTimeout: 1000 };

/** The prefix's own `code-server` script takes Node from PATH and splits arguments at spaces, so it is bypassed. */
export function condaCodeServer(prefix: string): CodeServer | undefined {
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  return existsSync(entry) ? { kind: 'code-server', command: [join(prefix, 'bin/node'), entry] } : undefined;
}

async function createPrefix(micromamba: string): Promise<void> {
  mkdirSync(USER_CACHE, { recursive: true });
  const release = await lock(PREFIX, { realpath: false, stale: 30_000, retries: WAIT_HALF_AN_HOUR });
  try {
    if (existsSync(COMPLETE)) return;
    console.log(`Installing code-server ${VERSION} from conda-forge into ${PREFIX}…`);
    rmSync(PREFIX, { recursive: true, force: true });
    const from = ['--override-channels', '--channel', 'conda-forge', `code-server=${VERSION}`];
    const code = await runCommand([micromamba, 'create', '--yes', '--quiet', '--prefix', PREFIX, ...from]);
    if (code === 0) writeFileSync(COMPLETE, '');
    else console.error('micromamba could not install code-server.');
  } finally {
    await release();
  }
}

/** Our own code-server, installed on first use if there is a micromamba to do it. */
export async function installCodeServer(): Promise<CodeServer | undefined> {
  const micromamba = findOnPath('micromamba');
  if (micromamba && !existsSync(COMPLETE)) await createPrefix(micromamba);
  return existsSync(COMPLETE) ? condaCodeServer(PREFIX) : undefined;
}
