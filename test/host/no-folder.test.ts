import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { EXTENSION_ID } from '../harness/paths';

describe('the extension, with no folder open', () => {
  it('stays asleep until it is asked for', async () => {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content: 'import "pg";' }));
    assert.equal(vscode.workspace.workspaceFolders, undefined);
    assert.equal(vscode.extensions.getExtension(EXTENSION_ID)!.isActive, false);
  });

  for (const name of ['catchUp', 'goDeeper', 'tell', 'review', 'doctor', 'reset', 'connectAgent', 'importDecisions']) {
    it(`answers ${name} by asking for a folder`, async () => {
      // This file lies in the extension's folder, so both are given the same `vscode.window`.
      const { showErrorMessage } = vscode.window;
      const shown: string[] = [];
      Object.assign(vscode.window, { showErrorMessage: async (message: string) => shown.push(message) });
      try {
        await vscode.commands.executeCommand(`smartypants.${name}`);
      } finally {
        Object.assign(vscode.window, { showErrorMessage });
      }
      assert.deepEqual(shown, ['Open a folder first.']);
    });
  }
});
