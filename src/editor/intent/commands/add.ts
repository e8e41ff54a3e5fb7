import * as vscode from 'vscode';
import { mention, registerCommand } from '../../command';
import type { Sessions } from '../../sessions';

export function registerAdd(sessions: Sessions): vscode.Disposable {
  return registerCommand('addIntent', async (given?: unknown) => {
    const session = sessions.require();
    const text = typeof given === 'string' ? given : await askForRule('Add a Rule or Decision');
    if (!text?.trim()) return;
    await session.switchOn();
    mention(await session.submit({ kind: 'intent', change: { kind: 'add', text } }));
  });
}

export function askForRule(title: string, value?: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title,
    value,
    prompt: 'A sentence in your own words, or a line of IntentCode.',
    placeHolder: 'only billing talks to Stripe',
    ignoreFocusOut: true,
  });
}
