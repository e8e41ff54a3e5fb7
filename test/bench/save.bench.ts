// From a save to its diagnostic, in the real extension host, in a workspace of 10,000 files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../harness/scratch';
import { run } from '../harness/tasks/host-test';

const tally = join(scratchFolder(), 'tally.json');
void run([join(__dirname, 'save/in-host.ts'), tally]).then(() => {
  process.exitCode = JSON.parse(readFileSync(tally, 'utf8')).failed;
});
