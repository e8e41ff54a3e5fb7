import { ask } from '../ask';
import type { AddCommand } from '../command';
import { type Format, jsonOption, printOutcome } from '../output';
import { currentProject } from '../project';

export const addReview: AddCommand = (program) =>
  program
    .command('review')
    .summary('review what changed since the last review')
    .description(
      'Review what changed since the last review, as at the end of a turn: by rule, and by a model if allowed.',
    )
    .addOption(jsonOption())
    .action(async (format: Format) => printOutcome(await ask(currentProject(), { kind: 'turn-end' }), format));
