import * as vscode from 'vscode';
import { type Keys, ProviderId } from '../../model/provider-id';
import { DIRECTORY } from '../../providers/directory';
import { registerCommand } from '../command';

const WITH_KEYS = ProviderId.options.filter((id) => DIRECTORY[id].api);

let secrets: vscode.SecretStorage | undefined;
let reading: Promise<Keys> | undefined;

/** Read on first use, since a system's key ring may ask to be unlocked. */
export function storedKeys(): Promise<Keys> {
  const read = async (id: ProviderId): Promise<[ProviderId, string | undefined]> => [id, await secrets?.get(id)];
  return (reading ??= Promise.all(WITH_KEYS.map(read)).then(Object.fromEntries, () => ({})));
}

export function registerKeys(context: vscode.ExtensionContext, onChange: () => void): vscode.Disposable {
  secrets = context.secrets;
  return vscode.Disposable.from(
    context.secrets.onDidChange(() => {
      reading = undefined;
      onChange();
    }),
    registerCommand('setKey', async () => {
      const items = WITH_KEYS.map((id) => ({ id, label: DIRECTORY[id].name, description: id }));
      const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Whose API key?' });
      if (!picked) return;
      const prompt = "It is kept in the editor's secret storage. Leave it empty to delete the stored key.";
      const key = await vscode.window.showInputBox({
        title: picked.label,
        prompt,
        password: true,
        ignoreFocusOut: true,
      });
      if (key === undefined) return;
      await (key.trim() ? context.secrets.store(picked.id, key.trim()) : context.secrets.delete(picked.id));
      const { updateUserFile } = await import('../../store/models/user-file');
      await updateUserFile(() => ({ down: {} }));
      vscode.window.setStatusBarMessage(`Smartypants: the key was ${key.trim() ? 'stored' : 'deleted'}.`, 5000);
    }),
  );
}
