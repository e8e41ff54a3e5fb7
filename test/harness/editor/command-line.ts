import { join } from 'node:path';
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { runCommand, type Command } from '../processes';
import type { Editor } from './editor';
import { profileFlags } from './profile';

/** The editor's command line, working on one profile. */
export function editorCommand(editor: Editor, profile: string, ...args: string[]): Command {
  const own = [...profileFlags(profile), ...args];
  if (editor.kind === 'desktop') return [resolveCliPathFromVSCodeExecutablePath(editor.executable), ...own];
  // Without --config, code-server writes one into the user's own configuration folder.
  return [...editor.command, `--config=${join(profile, 'code-server.yaml')}`, ...own];
}

export async function installExtension(editor: Editor, profile: string, vsix: string): Promise<void> {
  const command = editorCommand(editor, profile, '--install-extension', vsix);
  const code = await runCommand(command, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (code !== 0) throw new Error(`The editor could not install ${vsix}.`);
}
