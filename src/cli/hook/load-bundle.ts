import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type * as V8 from 'node:v8';
import { Script } from 'node:vm';

/** A hook ends before optimised WebAssembly or a second collection of young garbage would pay off. */
const SHORT_LIVED = '--liftoff-only --semi-space-growth-factor=16';

/**
 * Like `require`, but keeps V8's compiled code beside the bundle: compiling it anew would be a third of a hook's time.
 * The code is saved when the process ends, so that it includes the functions that ran.
 */
export function loadBundle<T>(file: string): T {
  (createRequire(file)('node:v8') as typeof V8).setFlagsFromString(SHORT_LIVED);
  const cacheFile = `${file}.${process.env.SMARTYPANTS_BUILD}.${process.version}.cache`;
  const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(file, 'utf8')}\n})`;
  const script = new Script(source, { filename: file, cachedData: attempt(() => readFileSync(cacheFile)) });
  if (script.cachedDataRejected !== false) {
    process.once('exit', () =>
      attempt(() => {
        writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData());
        renameSync(`${cacheFile}.${process.pid}`, cacheFile);
      }),
    );
  }
  const module = { exports: {} };
  const run = script.runInThisContext() as (...args: unknown[]) => void;
  run(module, module.exports, createRequire(file), file, dirname(file));
  return module.exports as T;
}

/** The cache only saves time, so a folder that cannot be read or written is no error. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
