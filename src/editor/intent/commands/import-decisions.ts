import type * as vscode from 'vscode';
import { registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import { gatherProposals } from '../gather-proposals';

export function registerImportDecisions(sessions: Sessions): vscode.Disposable {
  return registerCommand('importDecisions', () => gatherProposals(sessions.require(), 'Reading decisions', 'import'));
}
