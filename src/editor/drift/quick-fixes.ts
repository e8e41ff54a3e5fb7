import * as vscode from 'vscode';
import type { Sessions } from '../sessions';
import { SOURCE } from './diagnostics';

export function registerQuickFixes(sessions: Sessions): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions({ uri }, _range, { diagnostics }) {
      const ours = diagnostics.filter(({ source }) => source === SOURCE);
      const session = ours.length > 0 && sessions.forUri(uri);
      if (!session) return [];
      const { fixesFor } = await import('./fixes-for');
      return ours.flatMap((diagnostic) => fixesFor(diagnostic, uri, session));
    },
  };
  const offered = { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] };
  return vscode.languages.registerCodeActionsProvider({ scheme: 'file' }, provider, offered);
}
