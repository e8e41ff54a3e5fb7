import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { FileFacts } from '../../../../src/model/fact';
import { isDeployFile, readDeployFile } from '../../../../src/scan/deploy/read-deploy-file';
import { parsers } from '../test-parsers';

const read = (path: string, text: string): Promise<FileFacts> => readDeployFile(path, text, parsers);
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

  it('reads an alias bomb in part', async () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`);
    const { facts, problem } = await read('application.yml', `db.host: db\nl0: &l0 [x]\n${levels.join('\n')}`);
    assert.match(problem!, /aliases/);
    assert.equal(facts.length, 1);
  });

  it('survives an anchor that holds itself', async () => {
    assert.equal((await read('compose.yml', `x: &x { y: *x }\n${SERVICE}`)).facts.length, 1);
  });

  it('keeps what comes before a half-typed line', async () => {
    const { facts, problem } = await read('compose.yml', `${SERVICE}  web:\n    ports: ["80`);
    assert.match(problem!, /broken YAML at line 5/);
    assert.equal(facts[0]?.kind, 'workload');
  });

  it('names a file that is nested too deeply or is too large', async () => {
    assert.ok((await read('compose.yml', '['.repeat(20_000))).problem);
    assert.ok((await read('appsettings.json', '['.repeat(100_000))).problem);
    assert.match((await read('compose.yml', SERVICE.repeat(20_000))).problem!, /over 512 KB/);
  });

  it('cuts a very long value', async () => {
    const { facts } = await read('compose.yml', `${SERVICE}    ports: ["${'.'.repeat(400_000)}:::"]`);
    assert.deepEqual(
      facts.map(({ kind }) => kind),
      ['workload', 'published'],
    );
  });

  it('fails on no text in any format', () => {
    const paths = ['compose.yml', 'Dockerfile', 'a.conf', 'Caddyfile', 'Procfile', '.env.example', 'appsettings.json'];
    const pieces = fc.constantFrom(
      SERVICE,
      '{{',
      '}}',
      '${',
      ': ',
      '\n',
      '  ',
      '- ',
      '*a',
      '&a',
      'FROM ',
      '"',
      '\\',
      'proxy_pass ',
    );
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths), fc.array(pieces), async (path, text) => {
        assert.doesNotMatch((await read(path, text.join(''))).problem ?? '', /^skipped/);
      }),
    );
  });
});
