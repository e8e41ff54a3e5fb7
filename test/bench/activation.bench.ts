// How long activation takes in the real extension host.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../harness/scratch';
import { run } from '../harness/tasks/host-test';

const tally = join(scratchFolder(), 'tally.json');
void run([join(__dirname, 'editor/activation.ts'), tally]).then(() => {
  process.exitCode = JSON.parse(readFileSync(tally, 'utf8')).failed;
});
