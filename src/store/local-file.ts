import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type * as z from 'zod';
import { statePath } from './locations';
import { readText } from './read-text';
import { ensureStateFolder, unlinkedPath } from './state-folder';

/** Replaces a file of the state folder in one step. `durable` also waits for the disk. */
export function writeStateFile(root: string, name: string, text: string, durable = false): void {
  ensureStateFolder(root);
  const path = unlinkedPath(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, text, { fsync: durable });
}

export function removeStateFile(root: string, name: string): void {
  rmSync(unlinkedPath(root, name), { force: true, recursive: true });
}

/** For caches and other files that can be made again: one that is missing or damaged reads as undefined. */
export function readLocal<T>(root: string, name: string, schema?: z.ZodType<T>): T | undefined {
  const text = readText(statePath(root, name));
  try {
    const data: unknown = text === undefined ? undefined : JSON.parse(text);
    return schema ? schema.safeParse(data).data : (data as T);
  } catch {
    return undefined;
  }
}

export function writeLocal(root: string, name: string, data: object): void {
  writeStateFile(root, name, JSON.stringify(data));
}
