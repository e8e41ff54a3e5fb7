import { type AddCommand, ask, currentProject, printOutcome } from '../command';
import { confirm } from '../confirm';

export const addReset: AddCommand = (program) =>
  program
    .command('reset')
    .description('forget the intent and the plan, and start over')
    .option('--undo', 'bring back what the last reset forgot')
    .option('-y, --yes', 'do not ask')
    .action(async ({ undo, yes }: { undo?: boolean; yes?: boolean }) => {
      if (!undo && !yes && !(await confirm('Forget all intent, planned parts and corrections?'))) return;
      const outcome = await ask(currentProject(), { kind: 'reset', undo });
      printOutcome({ ...outcome, details: undo ? [] : ['"smartypants reset --undo" brings them back.'] });
    });
