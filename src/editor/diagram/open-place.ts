import * as vscode from 'vscode';
import type { Surface } from '../../model/protocol';
import type { Session } from '../session';
import { locateInside } from './locate-inside';

/** Opens a file at a line, beside the diagram's tab and not over it. Without a line it shows the path in the Explorer. */
export async function openPlace(
  session: Session,
  place: { file: string; line?: number },
  from: Surface,
): Promise<void> {
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  const uri = vscode.Uri.file(await locateInside(session.root, place.file, folders));
  if (place.line === undefined) return vscode.commands.executeCommand('revealInExplorer', uri);

  const document = await vscode.workspace.openTextDocument(uri);
  const { lineNumber, firstNonWhitespaceCharacterIndex } = document.lineAt(
    Math.min(place.line, document.lineCount) - 1,
  );
  const start = new vscode.Position(lineNumber, firstNonWhitespaceCharacterIndex);
  await vscode.window.showTextDocument(document, {
    selection: new vscode.Range(start, start),
    viewColumn: from === 'tab' ? otherColumn() : undefined,
  });
}

function otherColumn(): vscode.ViewColumn {
  return vscode.window.tabGroups.all.find(({ isActive }) => !isActive)?.viewColumn ?? vscode.ViewColumn.Beside;
}
