import assert from 'node:assert/strict';
import type { FileFacts } from '../../../../src/model/fact';
import { isDeployFile } from '../../../../src/scan/deploy/read-deploy-file';
import { extractFacts } from '../../../../src/scan/extract';
import { parsers } from '../test-parsers';

const read = (path: string, text: string): Promise<FileFacts> => extractFacts(path, text, parsers);
const SERVICE = 'services:\n  db:\n    image: postgres\n';

describe('readDeployFile', () => {
  it('never reads a real env file, a workflow or a lock file', () => {
    const paths = [
      '.env',
      'api/.env.local',
      '.env.production',
      'prod.env',
      '.github/workflows/ci.yml',
      'pnpm-lock.yaml',
    ];
    assert.deepEqual(paths.filter(isDeployFile), []);
  });

  it('finds nothing in unrelated YAML, even when it is broken', async () => {
    assert.deepEqual(await read('data/people.yaml', 'name: [Ada\nurl: http://a.test'), { facts: [] });
  });

  it('survives an anchor that holds itself', async () => {
    assert.equal((await read('compose.yml', `x: &x { y: *x }\n${SERVICE}`)).facts.length, 1);
  });

  it('keeps what comes before a half-typed line', async () => {
    const { facts, problem } = await read('compose.yml', `${SERVICE}  web:\n    ports: ["80`);
    assert.match(problem!, /invalid YAML on line 5/);
    assert.equal(facts[0]?.kind, 'workload');
  });

  it('cuts a very long value', async () => {
    const { facts } = await read('compose.yml', `${SERVICE}    ports: ["${'.'.repeat(400_000)}:::"]`);
    assert.deepEqual(
      facts.map(({ kind }) => kind),
      ['workload', 'published'],
    );
  });
});
