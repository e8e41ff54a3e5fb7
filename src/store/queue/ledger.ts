import * as z from 'zod';
import { readLocal, removeStateFile, writeLocal } from '../local-file';

export const HANDLED_FILE = 'handled.json';
const ATTEMPT_FILE = 'attempt.json';
/** Copies of an event arrive close together, so only recent ids matter. */
const REMEMBERED_IDS = 2000;

const Handled = z.object({ version: z.literal(1), ids: z.array(z.string()) });
const Attempt = z.object({ version: z.literal(1), id: z.string(), count: z.number() });

export function handledIds(root: string): string[] {
  return readLocal(root, HANDLED_FILE, Handled)?.ids ?? [];
}

/** The file that marks an event as handled. Written together with its effects, it makes them happen exactly once. */
export function handledFile(root: string, id: string): Record<string, string> {
  return { [HANDLED_FILE]: JSON.stringify({ version: 1, ids: [...handledIds(root), id].slice(-REMEMBERED_IDS) }) };
}

export function forgetAttempts(root: string): void {
  removeStateFile(root, ATTEMPT_FILE);
}

/** Counts this start on the event. A high count means that it keeps killing its worker. */
export function countAttempt(root: string, id: string): number {
  const previous = readLocal(root, ATTEMPT_FILE, Attempt);
  const count = previous?.id === id ? previous.count + 1 : 1;
  writeLocal(root, ATTEMPT_FILE, { version: 1, id, count });
  return count;
}
