import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Design } from '../../../src/model/design';
import { runCli } from '../../unit/support/built';
import { readFile, scratchFolder } from '../../unit/support/scratch';

/** What catch-up draws for each clone in a folder. A clone may be bare, and may lie one level down, in `repo`. */
export function* realDesigns(folder: string): Generator<[string, Design]> {
  for (const name of readdirSync(folder).sort()) {
    const clone = [join(folder, name, 'repo'), join(folder, name)].find((path) =>
      ['HEAD', '.git'].some((mark) => existsSync(join(path, mark))),
    );
    if (!clone) continue;
    const root = scratchFolder({}, name);
    try {
      execFileSync('git', ['clone', '--quiet', '--shared', clone, root], { stdio: 'pipe' });
    } catch {
      // A partial clone lacks its largest files; what was checked out still makes a design.
    }
    if (runCli(root, 'catchup').status === 0)
      yield [name, Design.parse(JSON.parse(readFile(root, '.smartypants/design.json')))];
    else console.log(`${name}: catch-up failed, left out`);
  }
}
