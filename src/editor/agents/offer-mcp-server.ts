import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Session } from '../session';
import type { Sessions } from '../sessions';

/** The editor's MCP API, which is newer than the oldest editor that we run in. */
interface McpApi {
  McpStdioServerDefinition?: new (label: string, command: string, args: string[], env: object) => { cwd?: vscode.Uri };
  lm?: { registerMcpServerDefinitionProvider?(id: string, provider: object): vscode.Disposable };
}

/** Gives the editor's own agent a server for each project that is switched on. */
export function offerMcpServer(sessions: Sessions, distFolder: string): vscode.Disposable {
  const { McpStdioServerDefinition: Definition, lm } = vscode as McpApi;
  if (!Definition || !lm?.registerMcpServerDefinitionProvider) return vscode.Disposable.from();

  const served = (): Session[] => sessions.all.filter(({ isOn }) => isOn);
  const changed = new vscode.EventEmitter<void>();
  let offered = '';
  const following = sessions.onDidChange(() => {
    const roots = served()
      .map(({ root }) => root)
      .join('\n');
    if (roots !== offered) changed.fire();
    offered = roots;
  });
  const define = (session: Session, _at: number, all: Session[]): object => {
    const label = all.length > 1 ? `Smartypants (${session.name})` : 'Smartypants';
    const env = { ELECTRON_RUN_AS_NODE: '1', CLAUDE_PROJECT_DIR: null };
    const server = new Definition(label, process.execPath, [join(distFolder, 'cli.js'), 'mcp'], env);
    return Object.assign(server, { cwd: vscode.Uri.file(session.root) });
  };
  const provider = lm.registerMcpServerDefinitionProvider('smartypants', {
    onDidChangeMcpServerDefinitions: changed.event,
    provideMcpServerDefinitions: () => served().map(define),
  });
  return vscode.Disposable.from(provider, following, changed);
}
