import * as vscode from 'vscode';
import { mention, registerCommand } from '../command';
import type { Sessions } from '../sessions';

export function registerReset(sessions: Sessions): vscode.Disposable {
  return vscode.Disposable.from(
    registerCommand('reset', async () => {
      const session = sessions.require();
      const question = `Forget all intent, planned parts and corrections in ${session.name}?`;
      const detail = 'Your code is not touched. "Smartypants: Undo Reset" brings them back.';
      if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Reset'))) return;
      const { summary } = await session.submit({ kind: 'reset' });
      const undo = await vscode.window.showInformationMessage(summary, 'Undo');
      if (undo) mention(await session.submit({ kind: 'reset', undo: true }));
    }),
    registerCommand('undoReset', async () => mention(await sessions.require().submit({ kind: 'reset', undo: true }))),
  );
}
