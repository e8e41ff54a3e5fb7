// The product starts coding agents and calls models. Under test it must find neither the developer's nor their keys.
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findOnPath, IS_WINDOWS, runCommand, type Command } from './processes';
import { scratchFolder } from './scratch';
import { SetupError } from './setup-error';

const KEPT_VARIABLES = [
  ...['LANG', 'LC_ALL', 'TZ', 'TERM', 'CI', 'NO_COLOR', 'FORCE_COLOR'],
  ...['DISPLAY', 'XAUTHORITY', 'SystemRoot', 'ComSpec', 'PATHEXT'],
];

/** The only programs on PATH besides Node: git, shells, and what the launch scripts of editors and browsers call. */
const KEPT_PROGRAMS = [
  ...['git', 'sh', 'bash', 'env', 'ps', 'which', 'id', 'uname', 'getconf', 'nproc', 'sleep', 'true', 'false'],
  ...['ls', 'cat', 'cp', 'mv', 'rm', 'mkdir', 'touch', 'chmod', 'find', 'stat', 'date'],
  ...['basename', 'dirname', 'readlink', 'realpath', 'grep', 'sed', 'awk', 'cut', 'tr', 'head', 'tail', 'sort', 'wc'],
];

function restrictedPath(): string {
  const programs = KEPT_PROGRAMS.map((name) => ({ name, file: findOnPath(name) }));
  // Links need privileges on Windows, where programs tend to have folders of their own anyway.
  if (IS_WINDOWS) {
    const files = [process.execPath, ...programs.flatMap(({ file }) => file ?? [])];
    return [...new Set(files.map(dirname))].join(delimiter);
  }
  const folder = scratchFolder();
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const { name, file } of programs) if (file) symlinkSync(file, join(folder, name));
  return folder;
}

/** A new, empty home, a PATH without agents, and none of our variables but the harmless ones. */
export function scrubbedEnvironment(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const [home, temporary] = [scratchFolder(), scratchFolder()];
  return {
    ...Object.fromEntries(KEPT_VARIABLES.map((name) => [name, process.env[name]])),
    ...{ HOME: home, USERPROFILE: home, TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    PATH: restrictedPath(),
    // Otherwise the editor asks a login shell for its environment, which brings the system's PATH back.
    VSCODE_CLI: '1',
    // Otherwise code-server asks its marketplace about every extension.
    EXTENSIONS_GALLERY: '{}',
    SMARTYPANTS_SANDBOX: '1',
    ...extra,
  };
}

function namespacePrefix(): Command | undefined {
  const unshare = findOnPath('unshare');
  const ip = findOnPath('ip') ?? ['/usr/sbin/ip', '/sbin/ip'].find((file) => existsSync(file));
  if (!unshare || !ip) return undefined;
  const withLoopback = ['/bin/sh', '-c', '"$0" link set lo up && exec "$@"', ip];
  const flags = [['--net'], ['--net', '--map-root-user']].find(
    (attempt) => spawnSync(unshare, [...attempt, ...withLoopback, 'true']).status === 0,
  );
  return flags && [unshare, ...flags, ...withLoopback];
}

/** The command, wrapped so that it sees no network but a loopback of its own, where the system allows that. */
export function loopbackOnly(command: Command): Command {
  const prefix = namespacePrefix();
  if (!prefix) console.warn('No network namespace can be made here, so the sandbox can reach the network.');
  return prefix ? [...prefix, ...command] : command;
}

/** Runs a command scrubbed and offline. A mock server must be started by that command to share its loopback. */
export function runSandboxed(command: Command, extra: NodeJS.ProcessEnv = {}, cwd?: string): Promise<number> {
  return runCommand(loopbackOnly(command), { env: scrubbedEnvironment(extra), ...(cwd && { cwd }) });
}

/** Call this before starting an editor or an agent. */
export function requireSandbox(): void {
  if (process.env.SMARTYPANTS_SANDBOX) return;
  throw new SetupError('This must run in the sandbox: use `npm test -- <test file>` or `npm run sandbox -- <script>`.');
}
