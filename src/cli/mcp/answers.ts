import { formatReport } from '../../drift/format-report';
import { readTurn } from '../../intent/read-turn';
import type { Atom } from '../../model/atom';
import { atomLine } from '../../model/atom-line';
import type { Connection, DesignNode } from '../../model/design';
import { UserError } from '../../model/errors';
import type { Flag } from '../../model/flag';
import { isWithin, ROOT } from '../../model/paths';
import { redact } from '../../model/redact';
import { slug } from '../../model/text';
import { atomsFor, briefingOn } from '../../pipeline/agents/briefing';
import { currentDesign } from '../../pipeline/current-design';
import { checkProject } from '../../pipeline/drift/fast-lane';
import type { Project } from '../../pipeline/project';
import { vocabularyOf } from '../../pipeline/vocabulary';
import { readConfig } from '../../store/config-file';
import { loadState } from '../../store/state/load-state';
import { toProjectPath } from '../../workspace/project-path';
import { ask, formatOutcome } from '../command';

export async function readArchitecture(project: Project): Promise<string> {
  const { nodes, connections, boundaries } = await currentDesign(project);
  const sections = {
    Parts: nodes.filter(({ kind }) => kind !== 'system').map(describeNode),
    Flows: connections.map(describeFlow),
    Boundaries: boundaries.map(({ text }) => text),
  };
  const filled = Object.entries(sections).filter(([, lines]) => lines.length > 0);
  return (
    filled.map(([title, lines]) => [`${title}:`, ...lines].join('\n- ')).join('\n\n') || 'There is no code to draw.'
  );
}

export async function readIntent(project: Project, path = ROOT): Promise<string> {
  const { state } = loadState(project.root);
  const within = projectPath(project, path);
  const atoms =
    within === ROOT ? state.intent.atoms : atomsFor(within, state.intent.atoms, (await currentDesign(project)).nodes);
  const { sentences, text } = briefingOn(atoms, '', readConfig(project.root).intentTokens);
  return sentences.length > 0 ? text : 'The user has stated no intent that bears on this.';
}

export async function checkFiles(project: Project, files = [ROOT]): Promise<string> {
  const paths = files.map((file) => projectPath(project, file));
  const isAsked = ({ file }: Flag): boolean => paths.some((path) => isWithin(file, path));
  const { flags, known, unchecked } = await checkProject(project);
  const { atoms } = loadState(project.root, ['intent']).state.intent;
  return formatReport({ flags: flags.filter(isAsked), known: known.filter(isAsked), unchecked }, atoms, {});
}

export async function goDeeper(project: Project, target: string): Promise<string> {
  return formatOutcome(await ask(project, { kind: 'deepen', target }));
}

export async function proposeDecision(project: Project, sentence: string): Promise<string> {
  const quote = redact(sentence);
  const vocabulary = vocabularyOf(await project.codebase.outline(), loadState(project.root).state);
  const read = readTurn(quote, { vocabulary, atoms: [] }).atoms;
  const plain: Atom = {
    kind: 'F',
    subject: 'sys',
    value: slug(quote).slice(0, 60) || 'proposal',
    source: 'doc',
    quote,
  };
  const atoms = (read.length > 0 ? read : [plain]).map((atom): Atom => ({ ...atom, source: 'doc' }));
  const { summary } = await ask(project, { kind: 'intent', change: { kind: 'propose', atoms } });
  return [summary, ...atoms.map(atomLine), 'Nothing is enforced or lifted until the user accepts it.'].join('\n');
}

function projectPath({ root }: Project, path: string): string {
  const inside = toProjectPath(root, path);
  if (!inside) throw new UserError(`${path} is outside the project.`);
  return inside;
}

function describeNode({ id, name, blurb, paths, origin, retiring }: DesignNode): string {
  const remarks = [blurb, paths.length > 0 && `in ${paths.join(', ')}`, origin !== 'observed' && origin];
  return [`${id} (${name})`, ...remarks, retiring && 'being removed'].filter(Boolean).join('; ');
}

function describeFlow({ fromId, toId, label, origin, evidence: [proof] }: Connection): string {
  const remarks = [label, origin !== 'observed' && origin, proof && `${proof.file}:${proof.line}`];
  return [`${fromId} -> ${toId}`, ...remarks].filter(Boolean).join('; ');
}
