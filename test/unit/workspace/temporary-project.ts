import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | Buffer | null>;

const made: string[] = [];

process.once('exit', () => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function temporaryProject(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), 'smartypants-'));
  made.push(root);
  write(root, files);
  return root;
}

/** `null` deletes a file or folder. */
export function write(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (content === null) rmSync(join(root, path), { recursive: true, force: true });
    else writeFileSync(join(root, path), content);
  }
}
