import * as vscode from 'vscode';
import { mention, registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import type { FlagTarget } from '../flag-target';

export function registerAllowHere(sessions: Sessions): vscode.Disposable {
  return registerCommand('allowHere', async ({ uri, flag }: FlagTarget, given?: unknown) => {
    const session = sessions.require(uri);
    const reason = flag.by !== 'rule' ? '' : typeof given === 'string' ? given : await askWhy(flag.file);
    if (reason === undefined) return;
    mention(
      await session.submit({
        kind: 'intent',
        change: { kind: 'allow', file: flag.file, line: flag.line, reason: reason.trim() },
      }),
    );
  });
}

function askWhy(file: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: `Allow in ${file}`,
    prompt: 'Why is it fine here? The reason is kept in .smartypants/intent.json, for your team to read.',
    ignoreFocusOut: true,
    validateInput: (reason) => (reason.trim() ? undefined : 'Give a reason.'),
  });
}
