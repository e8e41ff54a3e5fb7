import { quoteOf } from '../../drift/describe';
import { driftAtoms } from '../../drift/drift-atoms';
import { countKnown } from '../../drift/exemptions/count-known';
import { atomInWords, CHECKING_IN_WORDS, checkingOf } from '../../drift/in-words';
import type { Atom } from '../../model/atom';
import { atomKey, atomLine } from '../../model/atom-line';
import { UserError } from '../../model/errors';
import type { Intent } from '../../model/intent';
import type { IntentChange } from '../../model/intent-change';
import { describeProblem } from '../../model/state';
import { count } from '../../model/text';
import { loadState } from '../../store/state/load-state';
import { toProjectPath } from '../../workspace/project-path';
import { type AddCommand, ask, currentProject, printJson, printOutcome } from '../command';

const ATOM = 'its line or key, as listed, in quotes';
const PLACE = /^(.+?):(\d+)(?::\d+)?$/;

export const addIntent: AddCommand = (program) => {
  const intent = program.command('intent').description('list what is remembered, or change it');
  intent
    .command('list', { isDefault: true })
    .description('list the atoms and the proposals')
    .option('--json', 'print JSON')
    .action(list);
  intent
    .command('add')
    .description('add a rule or a decision')
    .argument('<text...>', 'a sentence, or a line of IntentCode')
    .action((words: string[]) => change({ kind: 'add', text: words.join(' ') }));
  intent
    .command('accept')
    .description('put proposals in force')
    .argument('[atom...]', ATOM)
    .option('--all', 'every proposal')
    .action((keys: string[], { all }: { all?: boolean }) =>
      change({ kind: 'accept', keys: all ? proposalKeys() : required(keys) }),
    );
  intent
    .command('forget')
    .description('remove atoms, or drop proposals')
    .argument('<atom...>', ATOM)
    .action((keys: string[]) => change({ kind: 'forget', keys }));
  intent
    .command('import')
    .description('propose the decisions in ADRs, AGENTS.md, CLAUDE.md and Cursor rules')
    .action(() => change({ kind: 'import' }));
  intent
    .command('suggest')
    .description('propose rules that the code already obeys')
    .action(() => change({ kind: 'suggest' }));
  intent
    .command('allow')
    .description('allow a flagged line')
    .argument('<file:line>', 'as "check" prints it')
    .argument('<reason...>', 'why it is fine here')
    .action((place: string, words: string[]) => {
      const [, file, line] = PLACE.exec(place) ?? [];
      if (!file) throw new UserError(`"${place}" names no line. Write it as src/app.ts:12.`);
      return change({ kind: 'allow', file: projectPath(file), line: Number(line), reason: words.join(' ') });
    });
  intent
    .command('warn')
    .description("turn an atom's known violations into warnings")
    .argument('<atom>', ATOM)
    .action((key: string) => change({ kind: 'warn', key }));
  intent
    .command('bind')
    .description('say which folder a word of a rule means')
    .argument('<atom>', ATOM)
    .argument('<word>', 'as the rule has it')
    .argument('<folder>')
    .action((key: string, label: string, folder: string) =>
      change({ kind: 'bind', key, label, folder: projectPath(folder) }),
    );
};

async function change(wanted: IntentChange): Promise<void> {
  printOutcome(await ask(currentProject(), { kind: 'intent', change: wanted }));
}

/** Paths are printed from the project root, so they are read from there too. */
function projectPath(path: string): string {
  return toProjectPath(currentProject().root, path) ?? path;
}

function required(keys: string[]): string[] {
  if (keys.length === 0) throw new UserError('Name the proposals to accept, or pass --all.');
  return keys;
}

function proposalKeys(): string[] {
  const { atoms } = loadState(currentProject().root, ['intent']).state.intent;
  return atoms.filter(({ proposed }) => proposed).map(atomKey);
}

function list({ json }: { json?: boolean }): void {
  const { state, problems } = loadState(currentProject().root, ['intent', 'drift']);
  const { intent } = state;
  const found = driftAtoms(state.drift.flags);
  for (const problem of problems) console.error(describeProblem(problem));
  if (json) return printJson({ ...intent, atoms: [...intent.atoms, ...found] });
  const sections = {
    'In force': intent.atoms.filter(({ proposed }) => !proposed).map((atom) => describe(atom, intent)),
    Drift: found.map((atom) => `  ${atomLine(atom)}`),
    'Proposed (smartypants intent accept "<atom>", or forget)': intent.atoms
      .filter(({ proposed }) => proposed)
      .map((atom) => describe(atom, intent)),
  };
  const shown = Object.entries(sections).flatMap(([title, entries]) =>
    entries.length > 0 ? [`${title}:\n${entries.join('\n')}`] : [],
  );
  console.log(shown.join('\n\n') || 'Nothing is remembered yet. Try: smartypants say "only billing talks to Stripe"');
}

function describe(atom: Atom, intent: Intent): string {
  const stood = countKnown(intent, [atomKey(atom)]);
  const status = [CHECKING_IN_WORDS[checkingOf(atom)], ...(stood > 0 ? [count(stood, 'known violation')] : [])];
  const source = atom.where ? ` (${atom.where.file}:${atom.where.line})` : '';
  return `  ${atomLine(atom)}\n    ${atomInWords(atom)} (${status.join(', ')})\n    “${quoteOf(atom)}”${source}`;
}
