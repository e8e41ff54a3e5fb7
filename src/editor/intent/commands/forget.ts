import type * as vscode from 'vscode';
import { registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import type { Row } from '../row';
import { changeWithUndo } from '../undo';

export function registerForget(sessions: Sessions): vscode.Disposable {
  return registerCommand('forgetIntent', ({ keys = [] }: Row) =>
    changeWithUndo(sessions.require(), { kind: 'forget', keys }),
  );
}
