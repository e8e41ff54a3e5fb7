import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Outcome, Progress, Request } from '../model/event';
import { openProject, type Project } from '../pipeline/project';
import { submit } from '../pipeline/submit';
import { drainIfFree } from '../pipeline/worker/drain';
import { enableProject, readConfig } from '../store/config-file';
import { CONFIG_FILE, findUpward, isEnabled } from '../store/locations';
import { UserError } from '../model/errors';
import { leaveWorkToWorker } from './leave-work';

export const EXIT_ERROR = 2;

/** Adds one command to the program. An action sets `process.exitCode` to 1 for drift; errors are thrown. */
export type AddCommand = (program: Command) => void;

/** The project around a folder: the nearest config, else the git root, else the folder itself. */
export function currentProject(from = process.cwd()): Project {
  const root = findUpward(from, CONFIG_FILE) ?? findUpward(from, '.git') ?? resolve(from);
  return openProject(root, { distFolder: __dirname, trusted: true });
}

/** For the commands that may be the first use of Smartypants in a project. */
export function switchOn({ root }: Project): void {
  const notice = enableProject(root);
  if (notice) console.error(notice);
}

/** Has the worker handle a request, with progress on a terminal. Ctrl+C cancels it. */
export async function ask(project: Project, request: Request): Promise<Outcome> {
  if (!isEnabled(project.root)) throw new UserError('Smartypants is off here. Run "smartypants catchup" first.');
  readConfig(project.root);
  const cancelling = new AbortController();
  const cancel = (): void => cancelling.abort();
  process.once('SIGINT', cancel);
  try {
    const ensureWorker = (id: string): Promise<void> => drainIfFree(project, id);
    return await submit(project.root, request, { ensureWorker, signal: cancelling.signal, onProgress: showProgress });
  } finally {
    process.off('SIGINT', cancel);
    showProgress({ message: '' });
    leaveWorkToWorker(project);
  }
}

export function formatOutcome({ summary, details = [] }: Outcome): string {
  return [summary, ...details].join('\n  ');
}

export function printOutcome(outcome: Outcome): void {
  console.log(formatOutcome(outcome));
}

export function printJson(data: unknown): void {
  console.log(JSON.stringify(data, undefined, 2));
}

function showProgress({ message, done, total }: Progress): void {
  if (!process.stderr.isTTY) return;
  process.stderr.clearLine(0);
  process.stderr.write(`${message}${total ? ` ${done}/${total}` : ''}\r`);
}
