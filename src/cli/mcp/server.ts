import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { version } from '../../../package.json';
import type { Project } from '../../pipeline/project';
import { checkFiles, goDeeper, proposeDecision, readArchitecture, readIntent } from './answers';

const READS = { readOnlyHint: true, openWorldHint: false };
const ADDS = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false };

const reply = async (answer: Promise<string>): Promise<CallToolResult> => ({
  content: [{ type: 'text', text: await answer }],
});

export async function serve(project: Project): Promise<void> {
  const server = new McpServer({ name: 'smartypants', version });
  server.registerTool(
    'read_architecture',
    {
      description: "The project's parts, the folders they own and the flows between them, as seen in the code.",
      annotations: READS,
    },
    () => reply(readArchitecture(project)),
  );
  server.registerTool(
    'read_intent',
    {
      description: "The user's architectural rules and decisions. Read them before you add a dependency or a call.",
      inputSchema: { path: z.string().optional().describe('Only what bears on this file or folder') },
      annotations: READS,
    },
    ({ path }) => reply(readIntent(project, path)),
  );
  server.registerTool(
    'check_files',
    {
      description: "Checks the code on disk against the user's rules, and lists each line that breaks one.",
      inputSchema: { files: z.array(z.string()).optional().describe('Files or folders; by default, all') },
      annotations: READS,
    },
    ({ files }) => reply(checkFiles(project, files)),
  );
  server.registerTool(
    'go_deeper',
    {
      description: 'Opens a component of the diagram into its modules, or a module into notes that cite files.',
      inputSchema: { part: z.string().min(1).describe('Its id or name') },
      annotations: ADDS,
    },
    ({ part }) => reply(goDeeper(project, part)),
  );
  server.registerTool(
    'propose_decision',
    {
      description: 'Offers the user a decision or rule. It is not enforced, and lifts none, until the user accepts it.',
      inputSchema: { sentence: z.string().min(1).max(400).describe('Such as "only billing talks to Stripe"') },
      annotations: ADDS,
    },
    ({ sentence }) => reply(proposeDecision(project, sentence)),
  );
  await server.connect(new StdioServerTransport());
}
