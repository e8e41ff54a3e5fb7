import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as vscode from 'vscode';
import { Design } from '../../src/model/design';

/** A relative path is in the first folder of the window. */
export function uriOf(path: string): vscode.Uri {
  return vscode.Uri.file(resolve(vscode.workspace.workspaceFolders![0]!.uri.fsPath, path));
}

export function read(path: string): string {
  return readFileSync(uriOf(path).fsPath, 'utf8');
}

/** Writes behind the editor's back, as an agent or a checkout would. */
export function write(path: string, text: string): void {
  mkdirSync(dirname(uriOf(path).fsPath), { recursive: true });
  writeFileSync(uriOf(path).fsPath, text);
}

/** Replaces a file's text in the editor and saves it, as a person would. */
export async function save(path: string, text: string): Promise<void> {
  if (!existsSync(uriOf(path).fsPath)) write(path, '');
  const editor = await vscode.window.showTextDocument(uriOf(path));
  await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, editor.document.lineCount, 0), text));
  await editor.document.save();
}

export async function runCommand(name: string, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(`smartypants.${name}`, ...args);
}

export function storedDesign(): Design {
  return Design.parse(JSON.parse(read('.smartypants/design.json')));
}

export function componentIds(): string[] {
  const components = storedDesign().nodes.filter((node) => node.kind === 'component');
  return components.map((node) => node.id).sort();
}

export function warningsIn(path: string): vscode.Diagnostic[] {
  return vscode.languages.getDiagnostics(uriOf(path)).filter((diagnostic) => diagnostic.source === 'Smartypants');
}
