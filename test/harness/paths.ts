import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { name, publisher, version } from '../../package.json';

export const ROOT = resolve(__dirname, '../..');
export const SAMPLE = join(ROOT, 'test/sample');
export const RUN_TASK = join(ROOT, 'test/harness/run.mjs');
export const VSIX = join(ROOT, `${name}-${version}.vsix`);
export const EXTENSION_ID = `${publisher}.${name}`;

/** Downloaded editors are large, so all of a user's checkouts share them. */
export const USER_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), name);
