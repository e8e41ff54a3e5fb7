import { execFile, execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { pointAt } from '../harness/agents/point-at';
import { type Agent, agentProgram } from '../harness/agents/programs';
import type { ToolCall } from '../harness/agents/protocols';
import { startScriptedModel } from '../harness/agents/scripted-model';
import { ROOT } from '../harness/paths';
import { copySample, scratchFolder } from '../harness/scratch';

interface Driver {
  /** Runs one turn with no terminal, in a project that it trusts. The prompt follows. */
  flags: string[];
  write(path: string, content: string): ToolCall;
  shell(command: string): ToolCall;
  trust?(folder: string, home: string): NodeJS.ProcessEnv | undefined;
}

export const DRIVERS: Record<Agent, Driver> = {
  claude: {
    flags: ['--allowedTools', 'Write,Bash', '--permission-mode', 'acceptEdits', '-p'],
    write: (file_path, content) => ({ name: 'Write', input: { file_path, content } }),
    shell: (command) => ({ name: 'Bash', input: { command } }),
  },
  codex: {
    flags: [
      ...['exec', '--model', 'gpt-5.5', '--disable', 'plugins', '--disable', 'apps', '-c', 'analytics.enabled=false'],
      ...['--sandbox', 'danger-full-access', '--dangerously-bypass-hook-trust'],
    ],
    write: (path, content) => ({
      name: 'apply_patch',
      input: `*** Begin Patch\n*** Add File: ${path}\n${content.trimEnd().replace(/^/gm, '+')}\n*** End Patch\n`,
    }),
    shell: (cmd) => ({ name: 'exec_command', input: { cmd } }),
    trust(folder, home) {
      appendFileSync(join(home, '.codex/config.toml'), `[projects."${folder}"]\ntrust_level = "trusted"\n`);
      return undefined;
    },
  },
  pi: {
    flags: ['--approve', '--model', 'anthropic/claude-sonnet-5-5', '-p'],
    write: (path, content) => ({ name: 'write', input: { path, content } }),
    shell: (command) => ({ name: 'bash', input: { command } }),
  },
  grok: {
    flags: ['--trust', '--always-approve', '-p'],
    write: (file_path, content) => ({ name: 'write', input: { file_path, content } }),
    shell: (command) => ({ name: 'run_terminal_command', input: { command, description: 'Write a file' } }),
  },
  copilot: {
    flags: ['--allow-all-tools', '-p'],
    write: (path, file_text) => ({ name: 'create', input: { path, file_text } }),
    shell: (command) => ({ name: 'bash', input: { command, description: 'Write a file' } }),
    trust: () => ({ COPILOT_ALLOW_ALL: 'true' }),
  },
  gemini: {
    flags: ['--yolo', '-p'],
    write: (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    trust: () => ({ GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
  },
};

/** A copy of the sample with these agents connected, and a way to run our command line in it. */
export function connectedSample(agents: string) {
  const [folder, home] = [copySample(), scratchFolder()];
  const options = { cwd: folder, env: { ...process.env, HOME: home }, stdio: 'pipe' } as const;
  const cli = (...args: string[]) => execFileSync(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], options);
  cli('init', '--yes', '--agents', agents);
  return { folder, home, cli };
}

interface Turn {
  folder: string;
  /** The home folder that our hooks were installed in. */
  home: string;
  prompt: string;
  /** The model makes these calls, one a request, and from then on says that it is done. */
  calls: ToolCall[];
  flags?: string[];
}

/** Runs the real agent for one turn. Returns the requests of its main loop, as sent. */
export async function runTurn(agent: Agent, { folder, home, prompt, calls, flags = [] }: Turn): Promise<string[]> {
  const requests: string[] = [];
  const model = await startScriptedModel(({ raw, body }) => {
    // Agents also ask for titles and the like, with few tools or none.
    if (!JSON.stringify(body.tools ?? []).includes(DRIVERS[agent].shell('').name)) return { text: 'Plants' };
    const call = calls[requests.push(raw) - 1];
    return call ? { calls: [call] } : { text: 'Done.' };
  });
  const env = { ...process.env, ...pointAt(agent, model.url, home), ...DRIVERS[agent].trust?.(folder, home) };
  const options = { env, cwd: folder, timeout: 150_000 };
  const run = promisify(execFile)(agentProgram(agent), [...DRIVERS[agent].flags, ...flags, prompt], options);
  run.child.stdin!.end();
  await run.finally(model.close);
  return requests;
}
