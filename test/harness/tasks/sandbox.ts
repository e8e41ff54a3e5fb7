import { resolve } from 'node:path';
import { agentsEnvironment } from '../agents/programs';
import { build } from '../build';
import { toolsEnvironment } from '../editor/tools';
import { ROOT } from '../paths';
import { typeScriptFile } from '../processes';
import { runSandboxed } from '../sandbox';
import { SetupError } from '../setup-error';

/** `npm run sandbox -- <script> [arguments]`: builds, then runs a script that may open an editor or start an agent. */
export async function run([script, ...args]: string[]): Promise<number> {
  if (!script) throw new SetupError('Name a script: npm run sandbox -- <script.ts> [arguments]');
  await build();
  const cwd = process.env.INIT_CWD ?? process.cwd();
  const tools = { ...(await toolsEnvironment(ROOT)), ...(await agentsEnvironment()) };
  return runSandboxed(typeScriptFile(resolve(cwd, script), ...args), tools, cwd);
}
