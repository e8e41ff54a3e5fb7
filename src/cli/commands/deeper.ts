import { type AddCommand, ask, currentProject, printJson, printOutcome } from '../command';

export const addDeeper: AddCommand = (program) =>
  program
    .command('deeper')
    .description('open a part into its modules, or a module into notes')
    .argument('<part...>', 'its id or name')
    .option('--json', 'print JSON')
    .action(async (words: string[], { json }: { json?: boolean }) => {
      const outcome = await ask(currentProject(), { kind: 'deepen', target: words.join(' ') });
      (json ? printJson : printOutcome)(outcome);
    });
