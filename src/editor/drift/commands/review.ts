import type * as vscode from 'vscode';
import { mention, registerCommand, submitWithProgress } from '../../command';
import type { Sessions } from '../../sessions';

export function registerReview(sessions: Sessions): vscode.Disposable {
  return registerCommand('review', async () => {
    const outcome = await submitWithProgress(sessions.require(), 'Reviewing changes', { kind: 'turn-end' });
    mention(outcome);
    return outcome;
  });
}
