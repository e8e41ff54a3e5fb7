import assert from 'node:assert/strict';
import { posix, win32 } from 'node:path';
import { toProjectPath } from '../../../src/workspace/project-path';

describe('toProjectPath', () => {
  it('takes any Windows spelling of a path in the project', () => {
    for (const path of ['c:\\my shop\\src\\é.ts', 'C:/My Shop/src/é.ts', 'src\\é.ts', '.\\lib\\..\\src/é.ts']) {
      assert.equal(toProjectPath('C:\\My Shop\\', path, win32), 'src/é.ts');
    }
  });

  it('gives nothing for another drive, a share or a neighbour', () => {
    for (const path of ['D:\\shop\\a.ts', '\\\\server\\shop\\a.ts', 'C:\\shop-2\\a.ts']) {
      assert.equal(toProjectPath('C:\\shop', path, win32), undefined);
    }
  });

  it('knows the root, and a name that only starts with two dots', () => {
    const paths = ['/shop/', '/shop/..a', '/shop/../a'];
    assert.deepEqual(
      paths.map((path) => toProjectPath('/shop', path, posix)),
      ['.', '..a', undefined],
    );
  });
});
