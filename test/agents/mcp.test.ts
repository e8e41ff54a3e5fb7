import assert from 'node:assert/strict';
import type { ToolCall } from '../harness/agents/protocols';
import { connectedSample, DRIVERS, runTurn } from './run-turn';

/** These keep MCP tools out of their requests, so only a call shows that they have our server. */
const CALLS = {
  codex: [{ namespace: 'mcp__smartypants', name: 'read_architecture', input: {} }],
  // Grok cannot be told to wait for the server, so it asks more than once.
  grok: Array.from({ length: 4 }, (): ToolCall[] => [
    DRIVERS.grok.shell('sleep 2'),
    { name: 'search_tool', input: { query: 'smartypants' } },
    { name: 'use_tool', input: { tool_name: 'smartypants__read_architecture', tool_input: {} } },
  ]).flat(),
} satisfies Record<string, ToolCall[]>;

/** Codex begins its turn without a server that is slow to start, unless it is told to wait. */
const FLAGS = {
  codex: ['required=true', 'startup_timeout_sec=60'].flatMap((value) => ['-c', `mcp_servers.smartypants.${value}`]),
  grok: [],
};

describe('the MCP server that init registers', () => {
  for (const agent of ['codex', 'grok'] as const) {
    it(`gives the real ${agent} the architecture`, async () => {
      const { folder, home } = connectedSample(agent);
      const turn = { folder, home, prompt: 'What is in here?', calls: CALLS[agent], flags: FLAGS[agent] };
      const requests = await runTurn(agent, turn);
      assert.match(requests.at(-1)!, /api \(API\); TypeScript/);
    });
  }
});
