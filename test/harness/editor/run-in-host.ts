import { basename, join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { ROOT, RUN_TASK } from '../paths';
import { TALLY_REPORTER } from '../suites/tally';
import { createProfile, profileFlags } from './profile';
import { givenTools } from './tools';

/** Runs a mocha file in the extension host of an editor of its own, opened on a folder, a workspace file or nothing. */
export async function runInHost(test: string, opened: string | undefined, tally: string): Promise<void> {
  const { editor } = givenTools();
  // The editor hands the `vscode` module only to code inside an extension's folder.
  const bundle = join(ROOT, '.cache/host', basename(test).replace('.ts', '.js'));
  await build({ entryPoints: [test], outfile: bundle, bundle: true, platform: 'node', packages: 'external' });
  const launchArgs = [...(opened ? [opened] : []), ...profileFlags(createProfile())];
  await runTests({
    ...(editor.kind === 'desktop'
      ? { vscodeExecutablePath: editor.executable, launchArgs }
      : { vscodeExecutablePath: RUN_TASK, launchArgs: ['stand-in', ...launchArgs] }),
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: join(ROOT, 'test/harness/suites/run-in-host.cjs'),
    extensionTestsEnv: { SMARTYPANTS_HOST_TEST: JSON.stringify({ bundle, tally, reporter: TALLY_REPORTER }) },
  });
}
