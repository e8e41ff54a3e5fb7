import * as vscode from 'vscode';
import type { Flag } from '../../model/flag';
import type { Range } from '../../model/place';
import type { Session } from '../session';

/** What a command about a flag is given, by a quick fix or by a row of the Intent view. */
export interface FlagTarget {
  uri: vscode.Uri;
  flag: Flag;
}

export function toEditorRange({ line, column, endLine, endColumn }: Range): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

/** The part that a flag is on, if it is drawn; the diagram finds the nearest one for a file. */
export function placeInDiagram(session: Session, { nodeId, file }: Flag): string | vscode.Uri {
  return session.state.design.nodes.find(({ id }) => id === nodeId)?.id ?? session.uriOf(file);
}
