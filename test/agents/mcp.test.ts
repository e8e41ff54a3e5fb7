import assert from 'node:assert/strict';
import type { ToolCall } from '../harness/agents/protocols';
import { connectedSample, runTurn } from './run-turn';

/** These keep MCP tools out of their requests, so only a call shows that they have our server. */
const CALLS = {
  codex: [{ namespace: 'mcp__smartypants', name: 'read_architecture', input: {} }],
  grok: [
    { name: 'search_tool', input: { query: 'smartypants' } },
    { name: 'use_tool', input: { tool_name: 'smartypants__read_architecture', tool_input: {} } },
  ],
} satisfies Record<string, ToolCall[]>;

describe('the MCP server that init registers', () => {
  for (const agent of ['codex', 'grok'] as const) {
    it(`gives the real ${agent} the architecture`, async () => {
      const { folder, home } = connectedSample(agent);
      const requests = await runTurn(agent, { folder, home, prompt: 'What is in here?', calls: CALLS[agent] });
      assert.match(requests.at(-1)!, /api \(API\); TypeScript/);
    });
  }
});
