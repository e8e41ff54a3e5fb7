import { type AddCommand, ask, currentProject, printJson, printOutcome } from '../command';

export const addReview: AddCommand = (program) =>
  program
    .command('review')
    .description('review what changed since the last review, as at the end of a turn')
    .option('--json', 'print JSON')
    .action(async ({ json }: { json?: boolean }) => {
      (json ? printJson : printOutcome)(await ask(currentProject(), { kind: 'turn-end' }));
    });
