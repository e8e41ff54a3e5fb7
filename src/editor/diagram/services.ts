import type * as vscode from 'vscode';
import type { Sessions } from '../sessions';
import type { ChangeLog } from './change-log';

/** What the side panel and the tab share. */
export interface Services {
  context: vscode.ExtensionContext;
  sessions: Sessions;
  changes: ChangeLog;
}
