import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { isWithin, ROOT } from '../model/paths';

export interface ListedFile {
  path: string;
  size: number;
  modified: number;
}

export interface Listing {
  /** Only these files and folders. */
  within: readonly string[];
  exclude: readonly string[];
  wanted(path: string): boolean;
}

interface IgnoreFile {
  prefix: string;
  rules: Ignore;
}

const NEVER_ENTERED = new Set(['.git', '.smartypants', 'node_modules']);

/** The project's files that git would not ignore. Links are not followed. */
export function listFiles(root: string, { within, exclude, wanted }: Listing): ListedFile[] {
  const files: ListedFile[] = [];
  const excluded = ignore().add(exclude);

  const visit = (folder: string, inherited: IgnoreFile[]): void => {
    const prefix = folder === ROOT ? '' : `${folder}/`;
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    const hasOwn = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const own = hasOwn ? [{ prefix, rules: ignore().add(readFileSync(join(root, folder, '.gitignore'), 'utf8')) }] : [];
    const ignoreFiles = [...own, ...inherited];
    for (const entry of entries) {
      const path = prefix + entry.name;
      const isFolder = entry.isDirectory();
      if (NEVER_ENTERED.has(entry.name) || !(isFolder || (entry.isFile() && wanted(path)))) continue;
      if (!within.some((part) => isWithin(path, part) || isWithin(part, path))) continue;
      const pattern = isFolder ? `${path}/` : path;
      if (excluded.ignores(pattern) || isIgnored(pattern, ignoreFiles)) continue;
      const stats = isFolder ? undefined : lstatSync(join(root, path), { throwIfNoEntry: false });
      if (isFolder) visit(path, ignoreFiles);
      else if (stats) files.push({ path, size: stats.size, modified: stats.mtimeMs });
    }
  };

  visit(ROOT, []);
  return files;
}

/** The nearest .gitignore that has an opinion decides. */
function isIgnored(path: string, ignoreFiles: IgnoreFile[]): boolean {
  const verdicts = ignoreFiles.map(({ prefix, rules }) => rules.test(path.slice(prefix.length)));
  return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}
