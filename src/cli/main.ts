import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../model/errors';
import { EXIT_ERROR } from './command';
import { addCatchUp } from './commands/catchup';
import { addCheck } from './commands/check';
import { addConsent } from './commands/consent';
import { addDeeper } from './commands/deeper';
import { addDoctor } from './commands/doctor';
import { addDrift } from './commands/drift';
import { addExport } from './commands/export';
import { addInit } from './commands/init';
import { addIntent } from './commands/intent';
import { addMcp } from './commands/mcp';
import { addReset } from './commands/reset';
import { addReview } from './commands/review';
import { addSay } from './commands/say';
import { addStats } from './commands/stats';
import { addWorker } from './commands/worker';

const COMMANDS = [
  addInit,
  addConsent,
  addCatchUp,
  addSay,
  addCheck,
  addReview,
  addDeeper,
  addIntent,
  addDrift,
  addExport,
  addStats,
  addDoctor,
  addReset,
  addMcp,
  addWorker,
];

const program = new Command('smartypants')
  .description('A diagram of your system, the intent you stated, and the places where code drifts from it.')
  .version(version)
  .showHelpAfterError('Run "smartypants --help" for the commands and their options.')
  .exitOverride();
for (const add of COMMANDS) add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  // Commander has already said what was wrong, or printed the help that was asked for.
  if (!(error instanceof CommanderError)) console.error(`smartypants: ${messageOf(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_ERROR;
});
