import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Signal } from '../../hosts/signal';
import { CONFIG_FILE, findUpward } from '../../store/locations';

/** The switched-on project that the agent works in. Its `cwd` follows every `cd`, so where it started comes first. */
export function findRoot({ workspace, cwd = process.cwd() }: Pick<Signal, 'workspace' | 'cwd'>): string | undefined {
  const started = workspace ?? process.env.CLAUDE_PROJECT_DIR;
  const here = findUpward(resolve(cwd), CONFIG_FILE);
  const isInWorktree = here && statSync(join(here, '.git'), { throwIfNoEntry: false })?.isFile();
  return !started || isInWorktree ? here : (findUpward(resolve(started), CONFIG_FILE) ?? here);
}
