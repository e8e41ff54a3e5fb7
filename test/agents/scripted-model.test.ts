import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { pointAt } from '../harness/agents/point-at';
import { agentProgram } from '../harness/agents/programs';
import { startScriptedModel } from '../harness/agents/scripted-model';
import { scratchFolder } from '../harness/scratch';

const HEADLESS = {
  claude: ['-p'],
  codex: ['exec', '--skip-git-repo-check', '--disable', 'plugins', '--disable', 'apps'],
  pi: ['--model', 'anthropic/claude-sonnet-5-5', '-p'],
  grok: ['-p'],
  copilot: ['-p'],
};

describe('the scripted model', () => {
  for (const agent of Object.keys(HEADLESS) as (keyof typeof HEADLESS)[]) {
    it(`hears and answers ${agent}`, async () => {
      const model = await startScriptedModel([{ text: 'Ferns like shade.' }]);
      const env = { ...process.env, ...pointAt(agent, model.url, scratchFolder()) };
      const options = { env, cwd: scratchFolder(), timeout: 45_000 };
      const run = promisify(execFile)(agentProgram(agent), [...HEADLESS[agent], 'What do ferns like?'], options);
      run.child.stdin!.end();
      const { stdout } = await run.finally(model.close);
      assert.match(stdout, /Ferns like shade/);
      assert.ok(model.requests.some(({ raw }) => raw.includes('What do ferns like?')));
    });
  }
});
