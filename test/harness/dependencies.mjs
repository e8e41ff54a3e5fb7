import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');
const MODULES = join(ROOT, 'node_modules');

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);

function isInstalled() {
  // npm writes this record last, so an interrupted installation has none.
  const installed = readJson(join(MODULES, '.package-lock.json'))?.packages ?? {};
  return Object.entries(readJson(join(ROOT, 'package-lock.json')).packages).every(
    ([path, locked]) => path === '' || locked.optional || installed[path]?.version === locked.version,
  );
}

/** Runs `npm ci` unless the locked versions are installed already. */
export function ensureDependencies() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink() || isInstalled()) return;
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: ROOT, stdio: 'inherit' });
}
