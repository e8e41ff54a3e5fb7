import * as vscode from 'vscode';
import type { Canvas } from './canvas';
import type { Services } from './services';

const VIEW_ID = 'smartypants.diagram';

export class SidePanel implements vscode.WebviewViewProvider, vscode.Disposable {
  private shown: { view: vscode.WebviewView; canvas: Canvas } | undefined;
  /** The part to reveal as soon as the editor has made the view. */
  private wantedId: string | undefined;
  private readonly registration = vscode.window.registerWebviewViewProvider(VIEW_ID, this);

  constructor(private readonly services: Services) {}

  get isVisible(): boolean {
    return this.shown?.view.visible ?? false;
  }

  async resolveWebviewView(view: vscode.WebviewView): Promise<void> {
    const { Canvas } = await import('./canvas');
    const canvas = new Canvas(view.webview, 'panel', this.services);
    this.shown = { view, canvas };
    view.onDidChangeVisibility(() => view.visible || canvas.pause());
    view.onDidDispose(() => {
      canvas.dispose();
      this.shown = undefined;
    });
    if (this.wantedId) canvas.reveal(this.wantedId);
    this.wantedId = undefined;
  }

  async reveal(id: string): Promise<void> {
    if (this.shown) this.shown.canvas.reveal(id);
    else this.wantedId = id;
    if (!this.isVisible) await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
  }

  dispose(): void {
    this.shown?.canvas.dispose();
    this.registration.dispose();
  }
}
