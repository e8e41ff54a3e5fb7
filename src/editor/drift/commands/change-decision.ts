import type * as vscode from 'vscode';
import { registerCommand } from '../../command';
import { changeWithUndo } from '../../intent/undo';
import type { Sessions } from '../../sessions';
import type { FlagTarget } from '../flag-target';

export function registerChangeDecision(sessions: Sessions): vscode.Disposable {
  return registerCommand('changeDecision', ({ uri, flag }: FlagTarget) =>
    changeWithUndo(sessions.require(uri), { kind: 'evolve', key: flag.atom, what: flag.what }),
  );
}
