import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './paths';

export type Command = [program: string, ...args: string[]];

export const IS_WINDOWS = process.platform === 'win32';

const cleanUps: (() => void)[] = [];

export function findOnPath(name: string): string | undefined {
  const files = IS_WINDOWS ? [`${name}.exe`, `${name}.cmd`] : [name];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find((path) => existsSync(path));
}

/** Runs `cleanUp` when this process ends, also by a signal. Later ones run first. */
export function atExit(cleanUp: () => void): void {
  if (cleanUps.unshift(cleanUp) > 1) return;
  process.once('exit', () => cleanUps.forEach((each) => each()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));
}

function exitCodeOf(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => child.once('error', reject).once('exit', (code) => resolve(code ?? 1)));
}

/** Runs a command in the checkout with our terminal, and returns its exit code. */
export function runCommand([program, ...args]: Command, options: SpawnOptions = {}): Promise<number> {
  const settings: SpawnOptions = { cwd: ROOT, stdio: 'inherit', ...options };
  // Windows runs a batch file only through its shell.
  const child = program.endsWith('.cmd')
    ? spawn([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawn(program, args, settings);
  atExit(() => child.kill());
  return exitCodeOf(child);
}

export function npmScript(script: string, ...args: string[]): Command {
  const npm: Command = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : [findOnPath('npm')!];
  return [...npm, 'run', '--silent', script, '--', ...args];
}

export function typeScriptFile(file: string, ...args: string[]): Command {
  return [process.execPath, require.resolve('tsx/cli'), file, ...args];
}
