import { statSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { codeOf } from '../../model/errors';
import { statePath } from '../locations';
import { ensureStateFolder } from '../state-folder';
import { LOCK_FILE, STALE_MS } from './lock-state';

export interface WorkerLock {
  /** False once another worker has taken over, as after a long sleep. Ask before each write. */
  isHeld(): boolean;
  release(): Promise<void>;
}

/** The project's one worker lock, or undefined while someone else has it. */
export async function tryLock(root: string): Promise<WorkerLock | undefined> {
  ensureStateFolder(root);
  const lockfilePath = statePath(root, LOCK_FILE);
  const identity = (): string => {
    const stats = statSync(lockfilePath, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.birthtimeMs}`;
  };
  let lost = false;
  try {
    const onCompromised = (): void => void (lost = true);
    const unlock = await lockfile.lock(statePath(root), { lockfilePath, stale: STALE_MS, update: 1000, onCompromised });
    const ours = identity();
    const isHeld = (): boolean => !lost && identity() === ours;
    return { isHeld, release: async () => (isHeld() ? unlock() : undefined) };
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return undefined;
    throw error;
  }
}
