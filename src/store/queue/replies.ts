import { existsSync } from 'node:fs';
import * as z from 'zod';
import { Outcome, Progress } from '../../model/event';
import { readLocal, removeStateFile, writeLocal } from '../local-file';
import { statePath } from '../locations';

// The sender and the worker may be different processes, so they talk through files named for the event.
const nameOf = (id: string, part: 'reply' | 'progress' | 'cancel'): string => `replies/${id}.${part}.json`;

const Reply = z.union([z.object({ outcome: Outcome }), z.object({ error: z.string() })]);
export type Reply = z.infer<typeof Reply>;

export function replyFile(id: string, reply: Reply): Record<string, string> {
  return { [nameOf(id, 'reply')]: JSON.stringify({ version: 1, ...reply }) };
}

/** The reply, once there is one. Taking it clears the event's files. */
export function takeReply(root: string, id: string): Reply | undefined {
  const reply = readLocal(root, nameOf(id, 'reply'), Reply);
  if (reply) for (const part of ['reply', 'progress', 'cancel'] as const) removeStateFile(root, nameOf(id, part));
  return reply;
}

export function writeProgress(root: string, id: string, progress: Progress): void {
  writeLocal(root, nameOf(id, 'progress'), { version: 1, ...progress });
}

export function readProgress(root: string, id: string): Progress | undefined {
  return readLocal(root, nameOf(id, 'progress'), Progress);
}

export function requestCancel(root: string, id: string): void {
  writeLocal(root, nameOf(id, 'cancel'), { version: 1 });
}

export function isCancelled(root: string, id: string): boolean {
  return existsSync(statePath(root, nameOf(id, 'cancel')));
}
