import type * as vscode from 'vscode';
import { registerCommand } from '../../command';
import type { Tab } from '../tab';

export function registerOpenDiagram(tab: Tab): vscode.Disposable {
  return registerCommand('openDiagram', async () => {
    await tab.open();
  });
}
