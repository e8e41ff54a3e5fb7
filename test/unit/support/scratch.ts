import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder as emptyFolder } from '../../harness/scratch';

export type Files = Record<string, string | Uint8Array | null>;

const scratch = emptyFolder();

/** A new folder with these files, removed when the tests end. */
export function scratchFolder(files: Files = {}, name = 'shop') {
  const root = join(mkdtempSync(join(scratch, 'p')), name);
  mkdirSync(root);
  writeFiles(root, files);
  return root;
}

/** `null` deletes. */
export function writeFiles(root: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true, force: true });
    else writeFileSync(path, content);
  }
}

export const readFile = (root: string, name: string) => readFileSync(join(root, name), 'utf8');
