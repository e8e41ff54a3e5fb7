import * as vscode from 'vscode';
import type { Outcome } from '../../model/event';
import { mention, submitWithProgress } from '../command';
import type { Session } from '../session';
import { INTENT_VIEW } from './intent-view';

/** Has the worker look for proposals, and shows where they wait. */
export async function gatherProposals(session: Session, title: string, kind: 'import' | 'suggest'): Promise<Outcome> {
  await session.switchOn();
  const outcome = await submitWithProgress(session, title, { kind: 'intent', change: { kind } });
  mention(outcome);
  if (outcome.atoms?.length) await vscode.commands.executeCommand(`${INTENT_VIEW}.focus`);
  else void vscode.window.showInformationMessage(outcome.summary);
  return outcome;
}
