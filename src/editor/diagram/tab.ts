import * as vscode from 'vscode';
import type { Canvas } from './canvas';
import type { Services } from './services';

const VIEW_TYPE = 'smartypants.canvas';

/** The window's one diagram tab. The editor brings it back after a reload. */
export class Tab implements vscode.WebviewPanelSerializer, vscode.Disposable {
  private shown: { panel: vscode.WebviewPanel; canvas: Canvas } | undefined;
  private readonly registration = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, this);

  constructor(private readonly services: Services) {}

  get isVisible(): boolean {
    return this.shown?.panel.visible ?? false;
  }

  async open(preserveFocus = false): Promise<Canvas> {
    const { Canvas } = await import('./canvas');
    if (this.shown) {
      this.shown.panel.reveal(undefined, preserveFocus);
      return this.shown.canvas;
    }
    const panel = vscode.window.createWebviewPanel(VIEW_TYPE, 'Diagram', vscode.ViewColumn.Active);
    return this.adopt(panel, new Canvas(panel.webview, 'tab', this.services));
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel): Promise<void> {
    const { Canvas } = await import('./canvas');
    // A restored tab wakes only when it is first looked at, and another may have been opened by then.
    this.shown?.panel.dispose();
    this.adopt(panel, new Canvas(panel.webview, 'tab', this.services));
  }

  dispose(): void {
    this.shown?.canvas.dispose();
    this.registration.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, canvas: Canvas): Canvas {
    const iconOf = (tone: string): vscode.Uri =>
      vscode.Uri.joinPath(this.services.context.extensionUri, 'media', `tab-${tone}.svg`);
    panel.iconPath = { light: iconOf('light'), dark: iconOf('dark') };
    this.shown = { panel, canvas };
    panel.onDidChangeViewState(() => panel.visible || canvas.pause());
    panel.onDidDispose(() => {
      canvas.dispose();
      if (this.shown?.panel === panel) this.shown = undefined;
    });
    return canvas;
  }
}
