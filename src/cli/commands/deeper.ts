import { ask } from '../ask';
import type { AddCommand } from '../command';
import { type Format, jsonOption, printOutcome } from '../output';
import { currentProject } from '../project';

export const addDeeper: AddCommand = (program) =>
  program
    .command('deeper')
    .description('open a part into modules, or a module into notes')
    .argument('<part...>', 'its id or name')
    .addOption(jsonOption('summary, details, nodeId, corrections'))
    .action(async (words: string[], format: Format) => {
      const outcome = await ask(currentProject(), { kind: 'deepen', target: words.join(' ') });
      printOutcome(outcome, format, { nodeId: outcome.nodeId, corrections: outcome.corrections ?? [] });
    });
