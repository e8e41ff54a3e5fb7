import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { scrubbedEnvironment } from '../../harness/sandbox';
import { scratchFolder } from '../../harness/scratch';

describe('scrubbedEnvironment', () => {
  const { PATH } = process.env;

  afterEach(() => {
    process.env.PATH = PATH;
    delete process.env.SOME_MODEL_KEY;
  });

  it('drops variables that are not on its list, and adds those it is given', () => {
    process.env.SOME_MODEL_KEY = 'dummy';
    const env = scrubbedEnvironment({ MOCK_PORT: '1' });
    assert.equal(env.SOME_MODEL_KEY, undefined);
    assert.equal(env.MOCK_PORT, '1');
  });

  it('has an empty home of its own', () => {
    const { HOME } = scrubbedEnvironment();
    assert.notEqual(HOME, homedir());
    assert.deepEqual(readdirSync(HOME!), []);
  });

  it('finds git, but not an agent that is on our PATH', () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'some-agent'), '', { mode: 0o755 });
    process.env.PATH = folder + delimiter + PATH;
    const env = scrubbedEnvironment();
    assert.ok(!env.PATH!.split(delimiter).some((entry) => existsSync(join(entry, 'some-agent'))));
    assert.match(execFileSync('git', ['--version'], { env, encoding: 'utf8' }), /^git version/);
  });
});
