import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pointAt } from '../harness/agents/point-at';
import { agentProgram } from '../harness/agents/programs';
import { type Script, startScriptedModel } from '../harness/agents/scripted-model';
import { ROOT } from '../harness/paths';
import { copySample, scratchFolder } from '../harness/scratch';

export type Program = 'claude' | 'codex' | 'pi' | 'grok';

/** The sample, with the real agent as its builder and a scripted model behind that. Consent is given. */
export async function sampleWith(flavor: Program, script: Script, config: object = {}) {
  const model = await startScriptedModel(script);
  const [root, home] = [copySample(), scratchFolder()];
  const env = { ...process.env, ...pointAt(flavor, model.url, home) };
  env[`SMARTYPANTS_${flavor.toUpperCase()}_BIN`] = agentProgram(flavor);

  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  const start = (...args: string[]) => {
    let child!: ReturnType<typeof execFile>;
    const output = new Promise<string>((resolve) => {
      const command = [join(ROOT, 'dist/cli.js'), ...args];
      child = execFile(process.execPath, command, { cwd: root, env }, (_, stdout, stderr) => resolve(stdout + stderr));
    });
    return { child, output };
  };
  const run = (...args: string[]) => start(...args).output;
  const stored = (name: string) => JSON.parse(readFileSync(join(root, '.smartypants', name), 'utf8'));

  write('smartypants.config.json', JSON.stringify({ flavor, ...config }));
  await run('catchup');
  await run('consent');
  return { model, root, home, env, write, start, run, stored };
}
