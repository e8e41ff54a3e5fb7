import type { Command } from '../processes';

export interface CodeServer {
  kind: 'code-server';
  command: Command;
}

export interface Desktop {
  kind: 'desktop';
  executable: string;
}

export type Editor = CodeServer | Desktop;
