import assert from 'node:assert/strict';
import { chmodSync, existsSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openGit } from '../../../src/workspace/git';
import { commitAll, git } from '../../harness/repository';
import { scratchFolder, writeFiles } from '../support/scratch';

describe('openGit', () => {
  it('finds nothing outside a repository, or in a folder that the repository ignores', async () => {
    const root = scratchFolder({ '.gitignore': 'scratch\n', 'scratch/a.ts': '' });
    assert.equal(await openGit(root), undefined);
    commitAll(root);
    assert.equal(await openGit(join(root, 'scratch')), undefined);
  });

  it('answers before the first commit', async () => {
    const root = scratchFolder({ 'a.ts': '' });
    git(root, ['init', '-q']);
    const repository = (await openGit(root))!;
    assert.deepEqual([await repository.head(), await repository.commitAt(Date.now())], [undefined, undefined]);
    assert.deepEqual(await repository.dirtyFiles(), ['a.ts']);
  });

  it('reads a committed file in UTF-16', async () => {
    const root = scratchFolder({});
    writeFileSync(join(root, 'a.cs'), '\uFEFFusing É;', 'utf16le');
    const commit = commitAll(root);
    assert.equal(await (await openGit(root))!.textAt(commit, 'a.cs'), 'using É;');
  });

  it('speaks in the paths of a project inside the repository', async () => {
    const root = scratchFolder({ 'app/é b.ts': 'one', 'app/gone.ts': '', 'other/c.ts': '' });
    const first = commitAll(root, new Date(1e12));
    writeFiles(root, { 'app/é b.ts': 'two', 'other/c.ts': 'x' });
    commitAll(root);
    writeFiles(root, { 'app/gone.ts': null, 'app/new/d.ts': '', 'other/e.ts': '' });
    const repository = (await openGit(join(root, 'app')))!;
    assert.deepEqual(await repository.dirtyFiles(), ['gone.ts', 'new/d.ts']);
    assert.deepEqual(await repository.filesSince(first), ['é b.ts']);
    assert.deepEqual(await repository.filesSince(undefined), ['gone.ts', 'é b.ts']);
    assert.deepEqual(await repository.commitAt(1e12 + 5000), { id: first, time: 1e12 });
    assert.deepEqual(await repository.filesContaining(['TWO', 'x', '--help']), ['é b.ts']);
    assert.deepEqual(await repository.filesContaining(['three']), []);
    assert.equal(await repository.textAt(first, 'é b.ts'), 'one');
    assert.equal(await repository.textAt(first, 'new/d.ts'), undefined);
  });

  it("runs none of the repository's own programs", async () => {
    const script = '#!/bin/sh\ntouch .git/ran\ncat\n';
    const root = scratchFolder({ 'a.ts': 'one', '.gitattributes': '*.ts filter=tidy\n' });
    commitAll(root);
    for (const name of ['.git/program', '.git/hooks/post-index-change']) {
      writeFiles(root, { [name]: script });
      chmodSync(join(root, name), 0o755);
    }
    git(root, ['config', 'core.fsmonitor', '.git/program']);
    git(root, ['config', 'filter.tidy.clean', '.git/program']);
    utimesSync(join(root, 'a.ts'), 1, 1);

    assert.deepEqual(await (await openGit(root))!.dirtyFiles(), []);
    assert.ok(!existsSync(join(root, '.git/ran')));
    git(root, ['-c', 'core.fsmonitor=false', 'status']);
    assert.ok(existsSync(join(root, '.git/ran')), 'a plain git status does run them');
  });
});
