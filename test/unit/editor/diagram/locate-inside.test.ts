import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { locateInside } from '../../../../src/editor/diagram/locate-inside';

describe('locating a file that the diagram cites', () => {
  const base = mkdtempSync(join(tmpdir(), 'locate-'));
  const root = join(base, 'project');
  const locate = (file: string, folder = root): Promise<string> => locateInside(root, file, [folder]);
  const checkRefused = (file: string, folder?: string): Promise<void> =>
    assert.rejects(locate(file, folder), /outside/);

  before(() => {
    for (const folder of ['project/src', 'project-other']) mkdirSync(join(base, folder), { recursive: true });
    for (const file of ['project/a.ts', 'project/src/b.ts', 'project-other/c.ts']) writeFileSync(join(base, file), '');
    symlinkSync(join(base, 'project-other'), join(root, 'away'), 'junction');
    symlinkSync(join(root, 'src'), join(root, 'near'), 'junction');
    symlinkSync(root, join(base, 'alias'), 'junction');
  });

  after(() => rmSync(base, { recursive: true }));

  it('finds a file of the project', async () => assert.equal(await locate('src/b.ts'), join(root, 'src/b.ts')));
  it('follows a link that stays inside', async () => assert.equal(await locate('near/b.ts'), join(root, 'near/b.ts')));
  it('says so when the file is gone', () => assert.rejects(locate('gone.ts'), /not there any more/));
  it('refuses a path that climbs out', () => checkRefused('../project-other/c.ts'));
  it('refuses an absolute path elsewhere', () => checkRefused(join(base, 'project-other/c.ts')));
  it('refuses a link that leads out', () => checkRefused('away/c.ts'));
  it('refuses a file of the project that is above the open folder', () => checkRefused('a.ts', join(root, 'src')));

  it('works in a folder that was itself opened through a link', async () => {
    const alias = join(base, 'alias');
    assert.equal(await locateInside(alias, 'a.ts', [alias]), join(alias, 'a.ts'));
  });
});
