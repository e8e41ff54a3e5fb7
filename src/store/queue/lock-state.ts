import { statSync } from 'node:fs';
import { statePath } from '../locations';

export const LOCK_FILE = 'worker.lock';
/** The holder touches its lock every second; one left alone for this long belonged to a worker that died. */
export const STALE_MS = 6000;

export function isWorkerRunning(root: string): boolean {
  const touched = statSync(statePath(root, LOCK_FILE), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < STALE_MS;
}
