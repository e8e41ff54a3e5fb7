import * as vscode from 'vscode';
import { reversalOf } from '../../drift/evolution';
import { atomInWords } from '../../drift/in-words';
import { atomKey } from '../../model/atom-line';
import type { Flag } from '../../model/flag';
import type { Session } from '../session';
import type { Sessions } from '../sessions';
import { SOURCE } from './diagnostics';
import { type FlagTarget, placeInDiagram } from './flag-target';

const { QuickFix } = vscode.CodeActionKind;

export function registerQuickFixes(sessions: Sessions): vscode.Disposable {
  const provideCodeActions: vscode.CodeActionProvider['provideCodeActions'] = ({ uri }, _range, { diagnostics }) =>
    diagnostics
      .filter(({ source }) => source === SOURCE)
      .flatMap((diagnostic) => {
        const session = sessions.forUri(uri);
        const flag = session && flagBehind(diagnostic, session.pathOf(uri), session);
        if (!session || !flag) return [];
        return fixesFor({ uri, flag }, session).map((command) =>
          Object.assign(new vscode.CodeAction(command.title, QuickFix), { command, diagnostics: [diagnostic] }),
        );
      });
  return vscode.languages.registerCodeActionsProvider(
    { scheme: 'file' },
    { provideCodeActions },
    { providedCodeActionKinds: [QuickFix] },
  );
}

/** Unsaved edits may have moved the squiggle, so the nearest flag that says the same is taken. */
function flagBehind(
  { message, range }: vscode.Diagnostic,
  file: string | undefined,
  { state }: Session,
): Flag | undefined {
  const distance = ({ line }: Flag): number => Math.abs(line - 1 - range.start.line);
  const alike = state.drift.flags.filter((flag) => flag.file === file && flag.message === message);
  return alike.sort((a, b) => distance(a) - distance(b))[0];
}

function fixesFor(target: FlagTarget, session: Session): vscode.Command[] {
  const { flag } = target;
  const { atoms } = session.state.intent;
  const fix = (title: string, name: string, argument: unknown = target): vscode.Command => ({
    title,
    command: `smartypants.${name}`,
    arguments: [argument],
  });
  const broken = atoms.find((atom) => atomKey(atom) === flag.atom);
  const change = broken && (reversalOf(atoms, flag.atom, flag.what)?.quote ?? `drop “${atomInWords(broken)}”`);
  return [
    fix('Copy a fix prompt for the agent', 'copyFixPrompt'),
    fix(flag.by === 'rule' ? 'Allow here, with a reason…' : 'Dismiss this flag', 'allowHere'),
    ...(change ? [fix(`Change the decision: ${change}`, 'changeDecision')] : []),
    fix('Show in the diagram', 'revealInDiagram', placeInDiagram(session, flag)),
  ];
}
