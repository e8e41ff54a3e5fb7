import type * as vscode from 'vscode';
import { mention, registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import type { Row } from '../row';

export function registerAccept(sessions: Sessions): vscode.Disposable {
  return registerCommand('acceptIntent', async ({ keys = [] }: Row) => {
    mention(await sessions.require().submit({ kind: 'intent', change: { kind: 'accept', keys } }));
  });
}
