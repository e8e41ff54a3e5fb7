import { createInterface } from 'node:readline/promises';
import { UserError } from '../model/errors';

/** Asks on the terminal. Without one there is nobody to ask, and silence is not a yes. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) throw new UserError(`${question} Nothing was changed; pass --yes to go ahead.`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return ['y', 'yes'].includes(answer.trim().toLowerCase());
}
