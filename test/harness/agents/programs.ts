// The makers' builds of the agents. They are installed outside the sandbox, and are never on its PATH.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { lock } from 'proper-lockfile';
import { installCodeServer } from '../editor/conda';
import { ROOT, USER_CACHE } from '../paths';
import { findOnPath, runCommand } from '../processes';
import { requireSandbox } from '../sandbox';
import { SetupError } from '../setup-error';

export type Agent = 'claude' | 'codex' | 'grok' | 'copilot' | 'gemini' | 'pi';

const MANIFEST = join(ROOT, 'test/agents/package.json');
const PLATFORM = `${process.platform}-${process.arch}`;
const WAIT_HALF_AN_HOUR = { retries: 1800, factor: 1, minTimeout: 1000 };

/** Installs the agents on first use, and returns the variable that tells the sandbox where they are. */
export async function agentsEnvironment(): Promise<NodeJS.ProcessEnv> {
  const versions = createHash('sha1').update(readFileSync(MANIFEST)).digest('hex').slice(0, 8);
  const prefix = join(USER_CACHE, `agents-${versions}`);
  // Written last: a prefix without it is what an interrupted installation left behind.
  const list = join(prefix, 'programs.json');
  mkdirSync(prefix, { recursive: true });
  const release = await lock(prefix, { stale: 30_000, retries: WAIT_HALF_AN_HOUR });
  try {
    if (!existsSync(list)) writeFileSync(list, JSON.stringify(await install(prefix)));
  } finally {
    await release();
  }
  return { SMARTYPANTS_AGENTS: readFileSync(list, 'utf8') };
}

/** The full path of an executable file that starts the agent. */
export function agentProgram(agent: Agent): string {
  requireSandbox();
  if (!process.env.SMARTYPANTS_AGENTS) throw new SetupError('A test that needs an agent belongs in test/agents.');
  return (JSON.parse(process.env.SMARTYPANTS_AGENTS) as Record<Agent, string>)[agent];
}

async function install(prefix: string): Promise<Record<Agent, string>> {
  console.log(`Installing the agents' programs (1.3 GB) into ${prefix}…`);
  copyFileSync(MANIFEST, join(prefix, 'package.json'));
  // Their install scripts would write into the developer's home folder.
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const code = await runCommand([findOnPath('npm')!, 'install', ...flags], { cwd: prefix });
  if (code !== 0) throw new SetupError('npm could not install the agents.');

  const modules = join(prefix, 'node_modules');
  const executable = (name: string, content: string | Buffer) => {
    writeFileSync(join(prefix, name), content, { mode: 0o755 });
    return join(prefix, name);
  };
  const grok = readFileSync(join(modules, `@xai-official/grok-${PLATFORM}/bin/grok.br`));
  return {
    claude: join(modules, `@anthropic-ai/claude-code-${PLATFORM}/claude`),
    codex: join(modules, '.bin/codex'),
    copilot: join(modules, '.bin/copilot'),
    gemini: join(modules, '.bin/gemini'),
    grok: executable('grok', brotliDecompressSync(grok)),
    pi: executable('pi', `#!/bin/sh\nexec "${await nodeForPi()}" "${join(modules, '.bin/pi')}" "$@"\n`),
  };
}

async function nodeForPi(): Promise<string> {
  if (parseInt(process.versions.node) >= 22) return process.execPath;
  const node = (await installCodeServer())?.command[0];
  if (!node) throw new SetupError('Pi needs Node 22. Run the tests with it, or install micromamba.');
  return node;
}
