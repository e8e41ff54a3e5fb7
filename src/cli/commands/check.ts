import { Option } from 'commander';
import { version } from '../../../package.json';
import { formatReport } from '../../drift/format-report';
import { toSarif } from '../../drift/sarif';
import { UserError } from '../../model/errors';
import { describeProblem } from '../../model/state';
import { checkProject } from '../../pipeline/drift/fast-lane';
import { loadState } from '../../store/state/load-state';
import { type AddCommand, currentProject, printJson } from '../command';

interface Options {
  json?: boolean;
  sarif?: boolean;
  strict?: boolean;
  known?: boolean;
}

export const addCheck: AddCommand = (program) =>
  program
    .command('check')
    .description('run the rules against the working tree; exits with 1 on drift')
    .addOption(new Option('--json', 'print {flags, known, unchecked}').conflicts('sarif'))
    .option('--sarif', 'print SARIF 2.1.0')
    .option('--strict', 'also fail on a rule that matches no part')
    .option('--known', 'list the known violations too')
    .action(async ({ json, sarif, strict, known }: Options) => {
      const project = currentProject();
      const report = await checkProject(project);
      const { state, problems } = loadState(project.root, ['intent', 'plan']);
      if (json) printJson(report);
      else if (sarif) printJson(toSarif(report, state.intent.atoms, version));
      else console.log(formatReport(report, state.intent.atoms, { listKnown: known }));

      // The sound rules were checked, but a run that skipped one must not pass.
      if (problems.length > 0) throw new UserError(problems.map(describeProblem).join('\n'));
      const isLoose = strict && report.unchecked.some(({ reason }) => reason === 'no-part');
      if (report.flags.length > 0 || isLoose) process.exitCode = 1;
    });
