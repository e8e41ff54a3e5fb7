import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Reply } from '../harness/agents/scripted-model';
import { scratchFolder } from '../harness/scratch';
import { type Program, sampleWith } from './models-support';

const TURN = 'Add a search service that the api calls.';
const DRAWING = { nodes: [{ id: 'ranker', name: 'Ranker', kind: 'component', tier: 'service', why: null }] };
const CONFIGS: Partial<Record<Program, object>> = { codex: {}, pi: { model: 'anthropic/claude-sonnet-5-5' }, grok: {} };
/** Tools that could reach a file, a shell or the web. */
const REACHING = /read|shell|exec|bash|command|grep|find|list|image|search|fetch|agent|use_tool/i;

for (const [flavor, config] of Object.entries(CONFIGS) as [Program, object][]) {
  describe(`${flavor} as the builder`, () => {
    async function say(reply: Reply, turn = TURN) {
      const sample = await sampleWith(flavor, [reply], config);
      const output = await sample.run('say', turn);
      await sample.model.close();
      const ids = sample.stored('design.json').nodes.map(({ id }: { id: string }) => id);
      return { ...sample, output, ids };
    }

    it('draws, with our prompt, no tools that reach anything, and no file that the turn names', async () => {
      const outside = join(scratchFolder(), 'outside.txt');
      writeFileSync(outside, 'hushhush\n');
      const { model, ids, stored, output } = await say({ json: DRAWING }, `${TURN} See @${outside} too.`);
      assert.ok(ids.includes('ranker'), output);
      assert.ok(stored('stats.json').total.inputTokens > 0);
      const { raw, body } = model.requests.findLast((request) => request.raw.includes('<diagram>'))!;
      assert.match(raw, /You keep the architecture diagram/);
      const tools = (body.tools ?? []).map(
        (tool: { name?: string; function?: { name: string }; type: string }) =>
          tool.name ?? tool.function?.name ?? tool.type,
      );
      assert.deepEqual(
        tools.filter((name: string) => REACHING.test(name)),
        [],
      );
      for (const request of model.requests) assert.doesNotMatch(request.raw, /hushhush/);
    });

    it('keeps the local drawing when the answer is no JSON', async () => {
      const { output, ids } = await say({ text: 'Certainly!' });
      assert.match(output, /Done without a model/);
      assert.ok(ids.some((id: string) => id.includes('search')));
    });

    it('reports a refused key', async () => {
      assert.match((await say({ status: 401 })).output, /Done without a model.*(401|auth)/is);
    });
  });
}
