import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Design } from '../../../src/model/design';
import { ROOT } from '../../harness/paths';
import { runCli } from '../../unit/support/built';
import { scratchFolder } from '../../unit/support/scratch';

/** Drawing the designs takes longer than laying them out, so they are kept. Delete the folder to draw them anew. */
const KEPT = join(ROOT, '.cache/real-designs');
const MOST_FILES = 5000;

function git(...args: string[]) {
  return spawnSync('git', args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout.trim();
}

/** Returns why not, if there is no design. */
function catchUp(name: string, clone: string, file: string): string | undefined {
  if (git('-C', clone, 'ls-tree', '-r', 'HEAD').split('\n').length > MOST_FILES) return `over ${MOST_FILES} files`;
  const root = scratchFolder({}, name);
  // A partial clone lacks its largest files and fails; what was checked out still makes a design.
  git('clone', '--quiet', '--shared', clone, root);
  const failed = runCli(root, 'catchup').status !== 0;
  if (!failed) cpSync(join(root, '.smartypants/design.json'), file);
  rmSync(root, { recursive: true });
  return failed ? 'catch-up failed' : undefined;
}

/** What catch-up draws for each clone in a folder. A clone may be bare, and may lie one level down, in `repo`. */
export function* realDesigns(folder: string): Generator<Design> {
  for (const name of readdirSync(folder).sort()) {
    const clone = [join(folder, name, 'repo'), join(folder, name)].find((path) =>
      ['HEAD', '.git'].some((mark) => existsSync(join(path, mark))),
    );
    if (!clone) continue;
    const file = join(KEPT, `${git('-C', clone, 'rev-parse', 'HEAD')}.json`);
    const obstacle = existsSync(file) ? undefined : catchUp(name, clone, file);
    if (obstacle) console.log(`${name} is left out: ${obstacle}`);
    else yield Design.parse(JSON.parse(readFileSync(file, 'utf8')));
  }
}
