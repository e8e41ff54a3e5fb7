#!/usr/bin/env node
// Runs tasks/<name>.ts. It is plain JavaScript because it must start on a fresh clone, before anything is installed.
import { createRequire } from 'node:module';
import { ensureDependencies } from './dependencies.mjs';

const require = createRequire(import.meta.url);
const [task, ...args] = process.argv.slice(2);

try {
  ensureDependencies();
  require('tsx/cjs');
  process.exitCode = await require(`./tasks/${task}.ts`).run(args);
} catch (error) {
  console.error(error.name === 'SetupError' ? error.message : error);
  process.exit(2);
}
