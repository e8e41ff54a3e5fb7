import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../../harness/scratch';

const FILES_PER_SERVICE = 500;
const FILES_PER_FEATURE = 20;

/** A file that every generated tree has, and that no other file imports. */
export const EDITED_FILE = 'services/s0/src/f0/m19.ts';

/** A workspace of Express services with about 3 kB a file. One file in five has a route, a setting and a query. */
export function generateTree(root: string, fileCount: number): string {
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('package.json', JSON.stringify({ name: 'generated', private: true, workspaces: ['services/*'] }));
  for (let file = 0; file < fileCount; file++) {
    const service = Math.floor(file / FILES_PER_SERVICE);
    const feature = Math.floor((file % FILES_PER_SERVICE) / FILES_PER_FEATURE);
    const module = file % FILES_PER_FEATURE;
    if (file % FILES_PER_SERVICE === 0) {
      const manifest = { name: `s${service}`, scripts: { start: 'node .' }, dependencies: { express: '5', pg: '8' } };
      write(`services/s${service}/package.json`, JSON.stringify(manifest));
    }
    write(`services/s${service}/src/f${feature}/m${module}.ts`, moduleText(feature, module));
  }
  return root;
}

function moduleText(feature: number, module: number): string {
  const imports = [
    module > 0 && `import { step${module - 1}_0 } from './m${module - 1}';`,
    feature > 0 && `import { step0_0 as base } from '../f${feature - 1}/m0';`,
    `import { join } from 'node:path';`,
  ];
  const endpoint = `import express from 'express';
import { Pool } from 'pg';

const pool = new Pool({ connectionString: process.env.DATABASE_URL });
express().get('/f${feature}/m${module}', async (_, reply) => reply.json(await pool.query('SELECT * FROM t${feature}')));`;
  const steps = Array.from(
    { length: 10 },
    (_, step) => `
/** Step ${step} of the calculation. */
export function step${module}_${step}(items: readonly { name: string; price: number }[], rate = ${step}): string[] {
  const total = items.reduce((sum, item) => sum + item.price * rate, 0);
  return items.filter((item) => item.price < total / 2).map((item) => join(item.name, String(total)));
}`,
  );
  return [...imports, module % 5 === 0 && endpoint, ...steps, ''].filter((line) => line !== false).join('\n');
}

/** The packages' sources and manifests of likec4/likec4, from a clone under `SMARTYPANTS_REPOS`. */
export function likec4Tree(): string | undefined {
  const clones = process.env.SMARTYPANTS_REPOS;
  const clone = clones && ['likec4+likec4/repo', 'likec4+likec4'].map((name) => join(clones, name)).find(existsSync);
  if (!clone) return undefined;
  const root = scratchFolder('likec4');
  const paths = ['package.json', 'pnpm-workspace.yaml', 'tsconfig*.json'].flatMap((name) => [
    name,
    `packages/*/${name}`,
  ]);
  const git = (args: string[], input?: Buffer): Buffer =>
    execFileSync('git', args, {
      cwd: clone,
      input,
      maxBuffer: 1 << 28,
      env: { ...process.env, GIT_INDEX_FILE: `${root}.index` },
    });
  git(['read-tree', 'HEAD']);
  const files = git([
    `--work-tree=${root}`,
    'ls-files',
    '-z',
    '--',
    ...[...paths, 'packages/*/src/**'].map((path) => `:(top,glob)${path}`),
  ]);
  git([`--work-tree=${root}`, 'checkout-index', '-z', '--stdin'], files);
  return root;
}
