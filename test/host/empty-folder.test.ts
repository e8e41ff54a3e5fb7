import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { componentIds, runCommand, storedDesign, uriOf, write } from './workspace';

describe('the extension, in an empty folder without git', () => {
  it('catches up without inventing a part', async () => {
    await runCommand('catchUp');
    const wroteDesign = existsSync(uriOf('.smartypants/design.json').fsPath);
    assert.deepEqual(wroteDesign ? componentIds() : [], []);
  });

  it('draws the first code that arrives, although it has a syntax error', async () => {
    write('package.json', JSON.stringify({ name: 'notes', dependencies: { express: '5', pg: '8' } }));
    write('server.js', "import express from 'express';\nimport pg from 'pg';\n\nexpress().get('/', ((( => {\n");
    await runCommand('catchUp');
    const { nodes, connections } = storedDesign();
    const database = nodes.find((node) => node.tech === 'postgres');
    const flow = connections.find(({ fromId, toId }) => fromId === 'notes' && toId === database?.id);
    assert.ok(
      flow?.evidence.some(({ file, line }) => file === 'server.js' && line === 2),
      JSON.stringify(connections),
    );
  });
});
