// Builds dist/. `--watch` rebuilds on change; `--minify` is for the packaged extension.
import { build, context } from 'esbuild';

const shared = { bundle: true, outdir: 'dist', logLevel: 'warning', minify: process.argv.includes('--minify') };

const forNode = {
  ...shared,
  entryPoints: {},
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  // The CommonJS builds of some libraries load their parts in ways that a bundle cannot follow.
  mainFields: ['module', 'main'],
};

for (const options of [forNode]) {
  if (process.argv.includes('--watch')) await (await context(options)).watch();
  else await build(options);
}
