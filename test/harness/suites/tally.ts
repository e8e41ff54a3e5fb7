import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch';
import { SetupError } from '../setup-error';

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
  if (!existsSync(file)) throw new SetupError(`The run ended before its tests had finished (exit code ${code}).`);
  const { passed, failed } = JSON.parse(readFileSync(file, 'utf8')) as Tally;
  return { passed, failed: failed || Number(code !== 0 || passed === 0) };
}

/** A run that breaks down is reported and counts as one failure, so that the runs after it still happen. */
export function countBreakdown(error: unknown): Tally {
  console.error(error instanceof SetupError ? error.message : error);
  return { passed: 0, failed: 1 };
}
