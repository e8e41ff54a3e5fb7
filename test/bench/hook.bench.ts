// What a hook costs an agent, beside a bare start of Node, in a project of 10,000 files.
import { spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from '../../src/store/queue/lock';
import { isWorkerRunning } from '../../src/store/queue/lock-state';
import { hasQueuedEvents } from '../../src/store/queue/queue';
import { ROOT } from '../harness/paths';
import { copySample } from '../harness/scratch';
import { DRIVER_IMPORT, RULE } from '../harness/story';
import { growSample } from './support/grow-sample';
import { median } from './support/percentile';

const ROUNDS = 9;
const root = growSample(copySample(), 10_000);
const hook = [join(ROOT, 'dist/hook.js'), 'claude'];
let serial = 0;

function timed(args: string[], fields: object = {}): Promise<{ ms: number; output: string }> {
  const began = performance.now();
  const child = spawn(process.execPath, args, { cwd: root });
  child.stdin.on('error', () => undefined);
  child.stdin.end(JSON.stringify({ session_id: 's', cwd: root, turn_id: `${++serial}`, ...fields }));
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  return new Promise((resolve) => child.on('close', () => resolve({ ms: performance.now() - began, output })));
}

const bare = async () => (await timed(['-e', '0'])).ms;
const queueOnly = async () => (await timed(hook, { hook_event_name: 'Stop' })).ms;

async function checkEdit(body: string) {
  const file_path = join(root, `web/src/report-${serial}.ts`);
  writeFileSync(file_path, `${DRIVER_IMPORT}\n${body}\n`);
  const { ms, output } = await timed(hook, {
    hook_event_name: 'PostToolUse',
    tool_name: 'Write',
    tool_input: { file_path },
  });
  if (!output.includes(RULE)) throw new Error('The hook did not report the broken rule.');
  return ms;
}

async function compare(title: string, cases: Record<string, [() => Promise<number>, number]>, between: () => unknown) {
  console.log(title);
  for (const [name, [run, target]] of Object.entries(cases)) {
    const [base, ours]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      base!.push(await bare());
      ours!.push(await run());
      await between();
    }
    const [a, b] = [median(ours!), median(base!)];
    console.log(
      `  ${name}: ${(a / b).toFixed(2)}× node -e 0 (${a.toFixed(0)} ms, ${b.toFixed(0)} ms); target ${target}×`,
    );
  }
}

async function main() {
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'say', RULE], { cwd: root });
  const cases: Parameters<typeof compare>[1] = {
    'only queues': [queueOnly, 1.5],
    'checks a file whose imports are all that matters': [() => checkEdit('export const rows = [];'), 4],
    'checks a file that has to be parsed': [() => checkEdit("new Pool().query('select * from plants');"), 4],
  };
  const lock = await tryLock(root);
  await compare('With a worker running, as while a window is open:', cases, () => undefined);
  await lock?.release();
  await compare('With none, so that each hook starts one:', cases, async () => {
    while (hasQueuedEvents(root) || isWorkerRunning(root)) await sleep(50);
    await sleep(100);
  });
}

void main();
