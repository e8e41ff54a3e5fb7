import * as vscode from 'vscode';
import { mention, registerCommand } from '../command';
import type { Sessions } from '../sessions';

export function registerTell(sessions: Sessions): vscode.Disposable {
  return registerCommand('tell', async (given?: unknown) => {
    const session = sessions.require();
    const text = typeof given === 'string' ? given : await askForSentence();
    if (!text?.trim()) return undefined;
    await session.switchOn();
    const outcome = await session.submit({ kind: 'turn', text });
    mention(outcome);
    // A new rule announces itself; silence after anything else would look like success.
    if (!outcome.atoms?.some(({ rule }) => rule)) {
      void vscode.window.showInformationMessage([outcome.summary, ...(outcome.details ?? [])].join(' '));
    }
    return outcome;
  });
}

function askForSentence(): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: 'Tell Smartypants',
    prompt: 'A rule, a decision, or a change to the design, in your own words.',
    placeHolder: 'only billing talks to Stripe',
    ignoreFocusOut: true,
  });
}
