import type * as vscode from 'vscode';
import { atomKey, atomLine } from '../../../model/atom-line';
import { mention, registerCommand } from '../../command';
import type { Sessions } from '../../sessions';
import type { Row } from '../row';
import { askForRule } from './add';

export function registerEdit(sessions: Sessions): vscode.Disposable {
  return registerCommand('editIntent', async ({ keys = [] }: Row) => {
    const session = sessions.require();
    const { atoms } = session.state.intent;
    const atom = atoms.find((each) => keys.includes(atomKey(each)));
    if (!atom) return;
    // A sentence that gave several atoms cannot be reworded for one of them.
    const isShared = atoms.some((other) => other !== atom && other.quote === atom.quote);
    const old = isShared || !atom.quote ? atomLine(atom) : atom.quote;
    const text = await askForRule('Edit', old);
    if (!text?.trim() || text === old) return;
    mention(await session.submit({ kind: 'intent', change: { kind: 'add', text, replaces: atomKey(atom) } }));
  });
}
