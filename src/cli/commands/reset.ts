import { ask } from '../ask';
import type { AddCommand } from '../command';
import { confirm } from '../confirm';
import { type Format, jsonOption, printOutcome } from '../output';
import { currentProject, requireOn } from '../project';

export const addReset: AddCommand = (program) =>
  program
    .command('reset')
    .description('forget the intent and the plan, and start over')
    .option('--undo', 'bring back what the last reset forgot')
    .option('-y, --yes', 'do not ask')
    .addOption(jsonOption())
    .action(async ({ undo, yes, json }: Format & { undo?: boolean; yes?: boolean }) => {
      const project = currentProject();
      requireOn(project);
      if (!undo && !yes) await confirm('Forget all intent, planned parts and corrections?');
      const outcome = await ask(project, { kind: 'reset', undo });
      printOutcome({ ...outcome, details: undo ? [] : ['"smartypants reset --undo" brings them back.'] }, { json });
    });
