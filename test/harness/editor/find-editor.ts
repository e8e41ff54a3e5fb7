import { existsSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { USER_CACHE } from '../paths';
import { findOnPath } from '../processes';
import { SetupError } from '../setup-error';
import { condaCodeServer, installCodeServer } from './conda';
import type { Editor } from './editor';

const HOW_TO_GET_ONE = `Do one of these, then try again:
  - install VS Code (on Linux without a display, run under xvfb-run) or code-server;
  - install micromamba, and code-server will be fetched from conda-forge;
  - set SMARTYPANTS_EDITOR to the path of a \`code\` or \`code-server\` command.`;

/** Where the executable lies, seen from the `code` command, on Linux, Windows and macOS. */
const EXECUTABLES = ['../../code', '../../Code.exe', '../../../../MacOS/Code', '../../../../MacOS/Electron'];

/** Installations that may be off the PATH, or on it only through a wrapper. */
const USUAL_COMMANDS = [
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
  '/snap/code/current/usr/share/code/bin/code',
];

const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY);

function editorAt(command: string | undefined): Editor | undefined {
  if (!command || !existsSync(command)) return undefined;
  if (basename(command).startsWith('code-server')) {
    return condaCodeServer(join(command, '../..')) ?? { kind: 'code-server', command: [command] };
  }
  const executable = EXECUTABLES.map((path) => join(realpathSync(command), path)).find((path) => existsSync(path));
  return executable && HAS_DISPLAY ? { kind: 'desktop', executable } : undefined;
}

function chosenEditor(command: string): Editor {
  const editor = editorAt(command);
  if (!editor)
    throw new SetupError(`SMARTYPANTS_EDITOR names no editor that can run here: ${command}\n${HOW_TO_GET_ONE}`);
  return editor;
}

async function downloadDesktop(): Promise<Editor> {
  if (!HAS_DISPLAY) throw new SetupError(`No editor was found. ${HOW_TO_GET_ONE}`);
  try {
    return { kind: 'desktop', executable: await downloadAndUnzipVSCode({ cachePath: USER_CACHE }) };
  } catch (error) {
    throw new SetupError(`No editor was found, and downloading one failed (${String(error)}).\n${HOW_TO_GET_ONE}`);
  }
}

/** The chosen editor, else an installed one, else conda-forge's code-server, else a download of VS Code. */
export async function findEditor(preferred: Editor['kind']): Promise<Editor> {
  if (process.env.SMARTYPANTS_EDITOR) return chosenEditor(process.env.SMARTYPANTS_EDITOR);
  const commands = [findOnPath('code-server'), findOnPath('code'), ...USUAL_COMMANDS];
  const installed = commands.flatMap((command) => editorAt(command) ?? []);
  const best = installed.find((editor) => editor.kind === preferred) ?? installed[0];
  return best ?? (await installCodeServer()) ?? downloadDesktop();
}
