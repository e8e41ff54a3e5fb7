import { formatReport } from '../../drift/format-report';
import { compareFlags } from '../../drift/to-flags';
import { describeProblem } from '../../model/state';
import { checkProject } from '../../pipeline/drift/fast-lane';
import { standingFlags } from '../../pipeline/drift/settle-drift';
import { loadState } from '../../store/state/load-state';
import { type AddCommand, currentProject, printJson } from '../command';

export const addDrift: AddCommand = (program) =>
  program
    .command('drift')
    .description("list every flag: the rules', a model's and those that you reported, and the known violations")
    .option('--json', 'print {flags, known, unchecked}')
    .action(async ({ json }: { json?: boolean }) => {
      const project = currentProject();
      const byRule = await checkProject(project);
      const { state, problems } = loadState(project.root, ['intent', 'drift']);
      const flags = [...byRule.flags, ...standingFlags(project.root, state, byRule)].sort(compareFlags);
      const report = { ...byRule, flags };
      for (const problem of problems) console.error(describeProblem(problem));
      if (json) printJson(report);
      else console.log(formatReport(report, state.intent.atoms, { listKnown: true }));
    });
