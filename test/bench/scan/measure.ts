import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../harness/scratch';

export interface Measure {
  ms: number;
  /** The time on all cores, which a busy machine disturbs less. */
  cpuMs: number;
  /** The peak of the Node process; a native child's is not seen. */
  megabytes: number;
  output: string;
}

export interface Run {
  cwd: string;
  /** Arguments to Node. */
  args: string[];
  input?: string;
  before?(): void;
}

const notes = scratchFolder();
const [PROBE, PEAK, TIMES] = ['probe.cjs', 'peak', 'times'].map((name) => join(notes, name)) as [
  string,
  string,
  string,
];
const CHILD_TIMES = /(\d+)m([\d.]+)s (\d+)m([\d.]+)s\s*$/;

writeFileSync(
  PROBE,
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(PEAK)}, String(process.resourceUsage().maxRSS)));`,
);

export function measureOnce({ cwd, args, input, before }: Run): Measure {
  before?.();
  rmSync(PEAK, { force: true });
  const env = { ...process.env, DO_NOT_TRACK: '1', FALLOW_UPDATE_CHECK: 'off' };
  const command = ['-c', '"$@"; status=$?; times > "$0"; exit $status', TIMES, process.execPath, '-r', PROBE, ...args];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync('bash', command, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 29,
  });
  const ms = performance.now() - started;
  // Each of the tools exits with 1 when it has findings.
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  const [, ...times] = CHILD_TIMES.exec(readFileSync(TIMES, 'utf8'))!.map(Number);
  const cpuMs = times.reduce((sum, part, place) => sum + part * (place % 2 ? 1000 : 60_000), 0);
  return { ms, cpuMs, megabytes: Number(readFileSync(PEAK, 'utf8')) / 1024, output: stdout };
}

/** Takes turns, so that all meet the same noise, and keeps the median run of each. */
export function measure<K extends string>(runs: Record<K, Run>, rounds: number): Record<K, Measure> {
  const named = Object.entries<Run>(runs);
  const results = Array.from({ length: rounds }, () => named.map(([, run]) => measureOnce(run)));
  const medians = named.map(([name], place) => [
    name,
    results.map((round) => round[place]!).sort((a, b) => a.ms - b.ms)[rounds >> 1],
  ]);
  return Object.fromEntries(medians) as Record<K, Measure>;
}

export function show(name: string, { ms, cpuMs, megabytes }: Measure, note = ''): void {
  const figures = [`${ms.toFixed(0)} ms`, `${cpuMs.toFixed(0)} ms CPU`, `${megabytes.toFixed(0)} MB`];
  console.log(`  ${name.padEnd(30)}${figures.map((figure) => figure.padStart(14)).join('')}  ${note}`);
}

export function compare(name: string, ours: Measure, other: Measure, target?: number): void {
  const ratio = ours.ms / other.ms;
  const verdict = target === undefined ? '' : `; at most ${target}: ${ratio <= target ? 'met' : 'MISSED'}`;
  console.log(`  ${name}: ${ratio.toFixed(2)} (CPU ${(ours.cpuMs / other.cpuMs).toFixed(2)})${verdict}`);
}
