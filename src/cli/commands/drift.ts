import { formatReport } from '../../drift/format-report';
import { compareFlags } from '../../drift/to-flags';
import { checkProject } from '../../pipeline/drift/fast-lane';
import { standingFlags } from '../../pipeline/drift/settle-drift';
import { loadState } from '../../store/state/load-state';
import type { AddCommand } from '../command';
import { describeUnread } from '../describe-unread';
import { type Format, jsonOption, mentionProblems, printJson } from '../output';
import { currentProject } from '../project';

export const addDrift: AddCommand = (program) =>
  program
    .command('drift')
    .summary('list every flag and known violation')
    .description("List the rules' flags, a model's, those that you reported, and the known violations.")
    .addOption(jsonOption('flags, known, unchecked, unread'))
    .action(async ({ json }: Format) => {
      const project = currentProject();
      const byRule = await checkProject(project);
      const { state, problems } = loadState(project.root, ['intent', 'drift']);
      const flags = [...byRule.flags, ...standingFlags(project.root, state, byRule)].sort(compareFlags);
      const report = { ...byRule, flags };
      mentionProblems(problems);
      if (json) printJson(report);
      else console.log(formatReport(report, state.intent.atoms, { listKnown: true }));
      for (const line of describeUnread(report.unread)) console.error(line);
    });
