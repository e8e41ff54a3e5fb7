import { atomsAbout, listAtoms, ownersOf } from '../../../builder/review/concerns';
import { type Piece, piecesOf, textOf } from '../../../builder/review/pieces';
import { isWorthALook } from '../../../builder/review/worth-a-look';
import { isBinding } from '../../../drift/enforced';
import { isSource } from '../../../drift/match/file-roles';
import type { Atom } from '../../../model/atom';
import { unique } from '../../../model/collections';
import type { Config } from '../../../model/config';
import type { DesignNode } from '../../../model/design';
import { holdsSecrets } from '../../../model/secret-files';
import type { State } from '../../../model/state';
import type { Vocabulary } from '../../../model/vocabulary';
import { dataBlocks } from '../../../providers/data-block';
import { MENUS, type Verdict } from '../../../selector/menus';
import type { Change } from '../../drift/review/unreviewed-changes';
import type { JobWork } from '../job-work';

/** A piece of a change that is not quiet, with what it has to answer to. */
export interface Suspect extends Piece {
  owners: DesignNode[];
  atoms: Atom[];
  isInfrastructure: boolean;
}

const INFRASTRUCTURE =
  /(?:^|\/)(?:(?:Docker|Container|Proc|Caddy)file[^/]*|(?:docker-)?compose[^/]*\.ya?ml|nginx[^/]*|[^/]+\.tf)$|(?:^|\/)(?:k8s|kubernetes|helm|charts?|deploy\w*|infra\w*|manifests)\/.*\.ya?ml$/;
const KUBERNETES_OBJECT = /^apiVersion:/m;
const TOOL_CONFIG = /(?:^|\/)(?:\.\w+rc|[\w.-]+\.config)\.[cm]?[jt]s$/;

export function bindingAtoms({ intent }: State): Atom[] {
  return intent.atoms.filter((atom) => isBinding(atom) && !atom.proposed);
}

/** None for configuration, manifests, deleted code, secrets and tiny diffs: those never reach a model. */
export async function suspectsIn(
  change: Pick<Change, 'file' | 'text' | 'diff'>,
  atoms: readonly Atom[],
  vocabulary: Vocabulary,
): Promise<Suspect[]> {
  const { file, text } = change;
  const isCode = text !== undefined && (isSource(file) || file.endsWith('.sql')) && !TOOL_CONFIG.test(file);
  const isInfrastructure = !isCode && (INFRASTRUCTURE.test(file) || KUBERNETES_OBJECT.test(text ?? ''));
  if (!(isCode || isInfrastructure) || holdsSecrets(file, text)) return [];
  const owners = ownersOf(file, vocabulary);
  const binding = atomsAbout(owners, atoms, vocabulary);
  const diff = await change.diff();
  if (!isWorthALook(diff, binding) || holdsSecrets(file, diff.replaceAll('\n-', '\n'))) return [];
  return piecesOf(file, diff).map((piece) => ({ ...piece, owners, atoms: binding, isInfrastructure }));
}

/** One selector call for the batch, with a question for each piece. Undefined when no selector answered. */
export async function verdictsOn(
  batch: readonly Suspect[],
  { models, config, state }: Pick<JobWork, 'models' | 'config' | 'state'>,
): Promise<Verdict[] | undefined> {
  const { question, options } = MENUS.verdict;
  const menus = batch.map(({ text }, at) => [
    `f${at}`,
    { question: `${question} ${text.slice(0, text.indexOf('\n'))}`, options },
  ]);
  const components = state.design.nodes.filter(({ kind }) => kind === 'component');
  const context = dataBlocks({
    parts: components.map(({ name, paths }) => (paths.length > 0 ? `${name} (${paths[0]})` : name)).join(', '),
    intent: listAtoms(unique(batch.flatMap(({ atoms }) => atoms)), config.intentTokens).text,
    changes: textOf(batch),
  });
  const answers = await models.select(Object.fromEntries(menus), context);
  return answers && batch.map((_, at) => answers[`f${at}`] as Verdict);
}

/** Only a confident all-clear ends the review of a piece. */
export function isCleared({ choice, confidence }: Verdict, { minConfidence }: Config): boolean {
  return (choice === 'conforms' || choice === 'not-architectural') && confidence >= minConfidence;
}

/** Without a selector, the builder looks at whatever has intent that no rule watches. */
export function localVerdict({ atoms }: Suspect): Verdict {
  return { choice: 'conforms', confidence: atoms.every(({ rule }) => rule) ? 1 : 0 };
}
