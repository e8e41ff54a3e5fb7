import * as vscode from 'vscode';
import { diffDesigns, hasChanges } from '../../model/diff-designs';
import type { LastChange } from '../../model/protocol';
import type { State } from '../../model/state';
import type { Session } from '../session';
import type { Sessions } from '../sessions';
import { lastChange } from './last-change';

/** Keeps each project's last change, also while no diagram is showing. */
export class ChangeLog implements vscode.Disposable {
  private readonly entries = new WeakMap<Session, { state: State; change?: LastChange }>();
  private readonly dismissed = new vscode.EventEmitter<void>();
  private readonly listener: vscode.Disposable;
  readonly onDidDismiss = this.dismissed.event;

  constructor(sessions: Sessions) {
    this.listener = sessions.onDidChange((session) => session && this.changeOf(session));
  }

  changeOf(session: Session): LastChange | undefined {
    const { state } = session;
    const { state: before, change: earlier } = this.entries.get(session) ?? { state };
    const isNew = before.design !== state.design && hasChanges(diffDesigns(before.design, state.design));
    const change = isNew ? lastChange(before, state) : earlier;
    this.entries.set(session, { state, change });
    return change;
  }

  dismiss(session: Session): void {
    this.entries.set(session, { state: session.state });
    this.dismissed.fire();
  }

  dispose(): void {
    this.listener.dispose();
    this.dismissed.dispose();
  }
}
