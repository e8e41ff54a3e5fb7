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

/** A clone may be bare, and may lie one level down, in `repo`. */
function clonesIn(folder: string) {
  const isClone = (path: string) => ['HEAD', '.git'].some((mark) => existsSync(join(path, mark)));
  return readdirSync(folder)
    .sort()
    .flatMap((name) => {
      const clone = [join(folder, name, 'repo'), join(folder, name)].find(isClone);
      return clone ? [{ name, clone }] : [];
    });
}

/** What catch-up draws for the clones in a folder: for `most` of them, evenly spread over the sorted names. */
export function* realDesigns(folder: string, most: number): Generator<Design> {
  const all = clonesIn(folder);
  const count = Math.min(most, all.length);
  console.log(`\nDrawing ${count} of ${all.length} clones`);
  for (let index = 0; index < count; index++) {
    const { name, clone } = all[Math.floor((index * all.length) / count)]!;
    const file = join(KEPT, `${git('-C', clone, 'rev-parse', 'HEAD')}.json`);
    const obstacle = existsSync(file) ? undefined : catchUp(name, clone, file);
    if (obstacle) console.log(`${name} is left out: ${obstacle}`);
    else yield Design.parse(JSON.parse(readFileSync(file, 'utf8')));
  }
}
