import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch';

export interface Tally {
  passed: number;
  failed: number;
}

export const TALLY_REPORTER = join(__dirname, 'tally-reporter.cjs');

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total('passed'), failed: total('failed') };
}

/** Counts a mocha run that reports to `file`. It is clean only if it got to its end, ran a test and exited with 0. */
export async function tallyRun(run: (file: string) => Promise<number>): Promise<Tally> {
  const file = join(scratchFolder(), 'tally.json');
  const code = await run(file);
  if (!existsSync(file)) {
    console.error(`The run ended before its tests had finished (exit code ${code}).`);
    return { passed: 0, failed: 1 };
  }
  const { passed, failed } = JSON.parse(readFileSync(file, 'utf8')) as Tally;
  return { passed, failed: failed || Number(code !== 0 || passed === 0) };
}
