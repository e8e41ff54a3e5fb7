import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../model/errors';
import { ROOT } from '../../model/paths';
import { toProjectPath } from '../../workspace/project-path';
import { type AddCommand, ask, currentProject, printJson, printOutcome, switchOn } from '../command';

const DETAILS_SHOWN = 5;

export const addCatchUp: AddCommand = (program) =>
  program
    .command('catchup')
    .description('draw the diagram from the code')
    .argument('[folder]', 'update only the parts in this folder')
    .option('--verbose', 'list all that was skipped or unresolved, not just the first few')
    .option('--json', 'print JSON')
    .action(async (given: string | undefined, { json, verbose }: { json?: boolean; verbose?: boolean }) => {
      const project = currentProject();
      const folder = given === undefined ? ROOT : toProjectPath(project.root, resolve(given));
      if (!folder) throw new UserError(`${given} is outside this project. Run the command from inside it.`);
      if (given && !statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
        throw new UserError(`There is no folder ${given}.`);
      }
      switchOn(project);
      const outcome = await ask(project, { kind: 'catchup', folder });
      const { details = [] } = outcome;
      const firstFew = [...details.slice(0, DETAILS_SHOWN), `and ${details.length - DETAILS_SHOWN} more (--verbose)`];
      if (json) printJson(outcome);
      else printOutcome(verbose || details.length <= DETAILS_SHOWN ? outcome : { ...outcome, details: firstFew });
    });
