import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { atExit, type Command } from '../processes';
import { editorCommand } from './command-line';
import type { CodeServer } from './editor';

const FLAGS = [
  ...['--auth=none', '--disable-telemetry', '--disable-update-check', '--disable-proxy'],
  ...['--disable-getting-started-override', '--ignore-last-opened'],
];

const LISTENING = /HTTP server listening on (?:http:\/\/)?(\S+?)\/?\s/;

/** Inside another code-server's terminal these would hand our command to it, or move ours off its port. */
const UNSET = {
  VSCODE_IPC_HOOK_CLI: undefined,
  CODE_SERVER_PARENT_PID: undefined,
  CODE_SERVER_HOST: undefined,
  PORT: undefined,
};

interface Server {
  /** `host:port`, or the socket's path. */
  address: string;
  stop(): void;
}

export function serveCommand(editor: CodeServer, profile: string, socket?: string): Command {
  return editorCommand(editor, profile, ...FLAGS, socket ? `--socket=${socket}` : '--bind-addr=127.0.0.1:0');
}

/** Resolves once the server listens. It ends with this process at the latest. */
export function startServer([program, ...args]: Command, env = process.env): Promise<Server> {
  // Detached, it leads a process group, which takes its extension hosts down with it.
  const server = spawn(program, args, { env: { ...env, ...UNSET }, detached: true });
  const stop = (): void => {
    if (server.pid && server.exitCode === null && server.signalCode === null) process.kill(-server.pid, 'SIGKILL');
  };
  atExit(stop);
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk: Buffer): void => {
      log = (log + chunk.toString()).slice(-10_000);
      const address = LISTENING.exec(log)?.[1];
      if (address) resolve({ address, stop });
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.once('error', reject).once('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });
}

/**
 * The address of a window on a folder, a workspace file or nothing.
 * `paths` are what desktop VS Code takes as flags, such as extensionTestsPath.
 */
export function windowUrl(host: string, opened: string | undefined, paths: Record<string, string> = {}): string {
  const remote = Object.entries(paths).map(([key, path]) => [
    key,
    `vscode-remote://${host}${pathToFileURL(path).pathname}`,
  ]);
  const payload = remote.length > 0 ? { payload: JSON.stringify(remote) } : undefined;
  const kind = opened?.endsWith('.code-workspace') ? 'workspace' : 'folder';
  const place = opened ? { [kind]: opened } : { ew: 'true' };
  return `http://${host}/?${new URLSearchParams({ ...place, ...payload })}`;
}
