import type * as vscode from 'vscode';
import { registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import { gatherProposals } from '../gather-proposals';

export function registerSuggestRules(sessions: Sessions): vscode.Disposable {
  return registerCommand('suggestRules', () => gatherProposals(sessions.require(), 'Looking for rules', 'suggest'));
}
