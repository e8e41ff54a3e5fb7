import type { AddCommand } from '../command';
import { currentProject } from '../project';

export const addMcp: AddCommand = (program) =>
  program
    .command('mcp')
    .description('serve the diagram, intent and rules over MCP on stdio')
    .action(async () => {
      // No other command should pay for loading the SDK.
      const { serve } = await import('../mcp/server');
      await serve(currentProject(process.env.CLAUDE_PROJECT_DIR));
    });
