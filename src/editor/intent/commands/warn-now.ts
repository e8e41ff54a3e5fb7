import type * as vscode from 'vscode';
import { mention, registerCommand } from '../../command';
import type { Session } from '../../session';
import type { Sessions } from '../../sessions';
import type { Row } from '../row';

export function registerWarnNow(sessions: Sessions): vscode.Disposable {
  return registerCommand('warnNow', ({ keys = [], file }: Row) => warnNow(sessions.require(), keys, file));
}

export async function warnNow(session: Session, keys: readonly string[], file?: string): Promise<void> {
  for (const key of keys) mention(await session.submit({ kind: 'intent', change: { kind: 'warn', key, file } }));
}
