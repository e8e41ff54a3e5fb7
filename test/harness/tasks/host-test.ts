import { basename, join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { createProfile, profileFlags } from '../editor/profile';
import { givenTools } from '../editor/tools';
import { ROOT, RUN_TASK } from '../paths';
import { copySample, scratchFolder } from '../scratch';
import { TALLY_REPORTER } from '../suites/tally';

/** Runs one file of test/host in an editor of its own: on the sample, or on nothing if it is named `empty*`. */
export async function run([test = '', tally]: string[]): Promise<void> {
  const { editor } = givenTools();
  const folder = basename(test).startsWith('empty') ? scratchFolder('empty') : copySample();
  // The editor hands the `vscode` module only to code inside an extension's folder.
  const bundle = join(ROOT, '.cache/host', basename(test).replace('.ts', '.js'));
  await build({ entryPoints: [test], outfile: bundle, bundle: true, platform: 'node', packages: 'external' });
  const launchArgs = [folder, ...profileFlags(createProfile())];
  await runTests({
    ...(editor.kind === 'desktop'
      ? { vscodeExecutablePath: editor.executable, launchArgs }
      : { vscodeExecutablePath: RUN_TASK, launchArgs: ['stand-in', ...launchArgs] }),
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: join(ROOT, 'test/harness/suites/run-in-host.cjs'),
    extensionTestsEnv: { SMARTYPANTS_HOST_TEST: JSON.stringify({ bundle, tally, reporter: TALLY_REPORTER }) },
  });
}
