import { atomLine } from '../../model/atom-line';
import type { Outcome } from '../../model/event';
import type { Project } from '../../pipeline/project';
import { decideTurn } from '../../pipeline/turn/decide-turn';
import { vocabularyOf } from '../../pipeline/vocabulary';
import { readConfig } from '../../store/config-file';
import { loadState } from '../../store/state/load-state';
import { type AddCommand, ask, currentProject, printJson, printOutcome, switchOn } from '../command';

export const addSay: AddCommand = (program) =>
  program
    .command('say')
    .description('handle one turn, as if you had typed it to your agent')
    .argument('<text...>', 'what you say')
    .option('--dry-run', 'decide, but change nothing')
    .option('--json', 'print {action, atoms}')
    .action(async (words: string[], { dryRun, json }: { dryRun?: boolean; json?: boolean }) => {
      const project = currentProject();
      const text = words.join(' ');
      if (!dryRun) switchOn(project);
      const outcome = await (dryRun ? rehearse(project, text) : ask(project, { kind: 'turn', text }));
      if (json) printJson({ action: outcome.action, atoms: outcome.atoms ?? [] });
      else printOutcome(outcome);
    });

async function rehearse(project: Project, text: string): Promise<Outcome> {
  const { state } = loadState(project.root);
  const vocabulary = vocabularyOf(await project.codebase.outline(), state);
  const { action, atoms } = decideTurn(text, { vocabulary, state, config: readConfig(project.root) });
  return { action, atoms, summary: `This turn would be handled as: ${action}.`, details: atoms.map(atomLine) };
}
