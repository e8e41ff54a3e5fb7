import { statSync } from 'node:fs';
import { INTENT_FILE, statePath } from './locations';
import { QUEUE_FILES } from './queue/append-event';
import { readText } from './read-text';

/** Changes whenever the stored intent does; undefined while there is none. */
export function intentStamp(root: string): string | undefined {
  const stats = statSync(statePath(root, INTENT_FILE), { throwIfNoEntry: false });
  return stats && `${stats.size} ${stats.mtimeMs}`;
}

/** A cheap look, with nothing parsed: is there stored intent, or a queued turn that might state some? */
export function mayHaveRules(root: string): boolean {
  const holdsTurn = (name: string): boolean => readText(statePath(root, name))?.includes('"kind":"turn"') ?? false;
  return Object.values(QUEUE_FILES).some(holdsTurn) || intentStamp(root) !== undefined;
}
