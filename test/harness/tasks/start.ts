import { once } from 'node:events';
import { statSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream';
import { Command } from 'commander';
import { build, buildPackage } from '../build';
import { serveCommand, startServer, windowUrl } from '../editor/code-server';
import { editorCommand, installExtension } from '../editor/command-line';
import type { CodeServer, Desktop } from '../editor/editor';
import { findEditor } from '../editor/find-editor';
import { createProfile } from '../editor/profile';
import { ROOT } from '../paths';
import { runCommand } from '../processes';
import { loopbackOnly, runSandboxed, scrubbedEnvironment } from '../sandbox';
import { copySample } from '../scratch';
import { SetupError } from '../setup-error';

function existingFolder(path: string): string {
  const folder = resolve(process.env.INIT_CWD ?? '.', path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new SetupError(`${folder} is not a folder. Name an existing one, or none to open the sample.`);
}

async function openOnDesktop(editor: Desktop, folder: string, isolated: boolean): Promise<number> {
  await build();
  console.log(`Opening ${folder} in VS Code. Close the window to stop.`);
  const flags = ['--wait', '--new-window', `--extensionDevelopmentPath=${ROOT}`];
  const command = editorCommand(editor, createProfile(), ...flags, folder);
  return isolated ? runSandboxed(command) : runCommand(command);
}

/** No browser can reach a port inside the sandbox, so the server listens on a socket and we relay to that. */
async function serveIsolated(editor: CodeServer, profile: string): Promise<string> {
  const socket = join(profile, 'http.sock');
  await startServer(loopbackOnly(serveCommand(editor, profile, socket)), scrubbedEnvironment());
  const relay = createServer((client) => pipeline(client, connect(socket), client, () => client.destroy()));
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${(relay.address() as AddressInfo).port}`;
}

async function serve(editor: CodeServer, folder: string, isolated: boolean): Promise<undefined> {
  // Installed rather than loaded from the checkout, it is still there when the person opens another folder.
  const profile = createProfile();
  await installExtension(editor, profile, await buildPackage());
  const host = isolated
    ? await serveIsolated(editor, profile)
    : (await startServer(serveCommand(editor, profile))).address;
  console.log(`\nSmartypants is ready. Open this address in a browser; Ctrl+C stops the editor.\n`);
  console.log(`  ${windowUrl(host, folder)}\n`);
}

export async function run(args: string[]): Promise<number | undefined> {
  const program = new Command('npm start --')
    .description('Opens an editor with the extension, on a throwaway profile.')
    .argument('[folder]', 'the folder to open (default: a scratch copy of the sample)')
    .option('--isolated', 'hide your environment, home folder, agents and network from the editor', false)
    .parse(args, { from: 'user' });
  const { isolated } = program.opts<{ isolated: boolean }>();
  const folder = program.args[0] ? existingFolder(program.args[0]) : copySample();
  const editor = await findEditor('desktop');
  return editor.kind === 'desktop' ? openOnDesktop(editor, folder, isolated) : serve(editor, folder, isolated);
}
