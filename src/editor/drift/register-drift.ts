import type * as vscode from 'vscode';
import type { Sessions } from '../sessions';
import { registerAllowHere } from './commands/allow-here';
import { registerChangeDecision } from './commands/change-decision';
import { registerCopyFixPrompt } from './commands/copy-fix-prompt';
import { registerReview } from './commands/review';
import { mirrorDiagnostics } from './diagnostics';
import { registerQuickFixes } from './quick-fixes';

const FEATURES = [
  mirrorDiagnostics,
  registerQuickFixes,
  registerChangeDecision,
  registerAllowHere,
  registerCopyFixPrompt,
  registerReview,
];

export function registerDrift(context: vscode.ExtensionContext, sessions: Sessions): void {
  context.subscriptions.push(...FEATURES.map((register) => register(sessions)));
}
