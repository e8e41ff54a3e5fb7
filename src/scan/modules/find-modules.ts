import { techById } from '../../catalog/lookup';
import { groupBy, sortBy, unique } from '../../model/collections';
import type { DesignNode, Tier } from '../../model/design';
import { baseName, folderOf, isWithin, ROOT } from '../../model/paths';
import type { Evidence } from '../../model/place';
import { titleOf } from '../architecture/draw/wording';
import { evidenceOf } from '../architecture/located';
import { foldersUp } from '../units/folders';
import { blurbOf } from './blurb';
import type { CodeView } from './code-view';
import { gatherPieces } from './gather-pieces';
import { isPositional, pathsOf, type Piece, stemOf } from './piece';
import { type Role, roleOf } from './roles';
import { isWrapper, splitPieces, type Weigh } from './split-pieces';

export interface Module {
  node: DesignNode;
  files: string[];
  role?: Role;
}

const MOST_EVIDENCE = 3;
const ENTRY_STEM = /^(main|index|app|server|program|cli|manage|__main__|\w*application)$/i;
const ENTRY = roleOf('main');

/** The modules of a component, sorted by id. A component that is all one piece has none. */
export function findModules(component: DesignNode, view: CodeView): Module[] {
  const files = view.filesOf(component);
  const root =
    foldersUp(component.paths[0] ?? ROOT).find((folder) =>
      files.every((file) => file !== folder && isWithin(file, folder)),
    ) ?? ROOT;
  const weigh = weigher(files, view);
  const split = splitPieces(root, files, component.id, weigh).map((piece) => named(piece, root));
  const pieces = gatherPieces(split, weigh);
  if (pieces.length < 2) return [];
  const namesakes = groupBy(pieces, ({ name }) => titleOf(name));
  const modules = pieces.map((piece): Module => {
    const isAmbiguous = (namesakes.get(titleOf(piece.name))?.length ?? 0) > 1;
    const uses = techsIn(piece.files, view);
    const node: DesignNode = {
      id: `${component.id}/${piece.path === root ? '@root' : piece.path.slice(isWithin(piece.path, root) && root !== ROOT ? root.length + 1 : 0)}`,
      name: titleOf(isAmbiguous ? `${qualifierOf(piece, root)} ${piece.name}` : piece.name),
      kind: 'module',
      parentId: component.id,
      blurb: blurbOf(piece, uses, view),
      tier: tierOf(piece, component, view),
      ...(uses.length > 0 && { uses: uses.toSorted() }),
      paths: pathsOf(piece).sort(),
      notes: [],
      origin: 'observed',
      evidence: evidenceFor(piece.files, view),
    };
    return { node, files: piece.files, role: piece.role };
  });
  return sortBy(modules, ({ node }) => node.id);
}

/** A file weighs more for what it does at the component's edges, and little among assets and migrations. */
function weigher(files: readonly string[], view: CodeView): Weigh {
  const weightOf = (file: string): number => {
    const inside = file.slice(view.homeOf(file) === ROOT ? 0 : view.homeOf(file)?.length);
    if (
      folderOf(inside)
        .split('/')
        .some((folder) => roleOf(folder)?.minor)
    )
      return 0.1;
    const edges = [
      view.factsIn([file], 'route'),
      view.factsIn([file], 'rpc'),
      view.usagesIn([file], 'topic'),
      view.usagesIn([file], 'flow'),
    ];
    return (
      1 + edges.filter(({ length }) => length > 0).length + Math.min(1, view.factsIn([file], 'export').length / 10)
    );
  };
  const weights = new Map(files.map((file) => [file, weightOf(file)]));
  return (piece) => piece.files.reduce((sum, file) => sum + (weights.get(file) ?? 0), 0);
}

/** `src` and `index.ts` are no names. The code at the top of a component is its entry point, or else its core. */
function named(piece: Piece, root: string): Piece {
  const folder = piece.kind === 'file' ? folderOf(piece.path) : piece.path;
  const [first = '', ...others] = piece.files;
  const isAlone = others.length === 0 && piece.kind !== 'folder';
  const isAtTop = folder === root || isWrapper(baseName(folder));
  const hasEntry = piece.files.some((file) => ENTRY_STEM.test(stemOf(file)));
  if (piece.kind === 'group') return piece;
  if (isAlone && !isPositional(first)) {
    const name = stemOf(first);
    return { ...piece, name, role: ENTRY_STEM.test(name) ? ENTRY : roleOf(name) };
  }
  if (!isAtTop) return { ...piece, name: baseName(folder), role: roleOf(baseName(folder)) };
  return hasEntry && others.length < 5
    ? { ...piece, name: 'entry point', role: ENTRY }
    : { ...piece, name: 'core', role: undefined };
}

/** What tells a piece from another of the same name. */
function qualifierOf({ path, kind, name }: Piece, root: string): string {
  const parents = foldersUp(path)
    .filter((folder) => isWithin(folder, root) && folder !== root)
    .slice(kind === 'file' ? 1 : 0)
    .map(baseName);
  return parents.find((folder) => folder !== name && !isWrapper(folder)) ?? '';
}

/** The catalog's technologies that the files import, the most used first. */
function techsIn(files: readonly string[], view: CodeView): string[] {
  const uses = groupBy(
    view.usagesIn(files, 'tech').filter(({ typeOnly }) => !typeOnly),
    ({ tech }) => tech,
  );
  return [...uses].sort(([, a], [, b]) => b.length - a.length).flatMap(([id]) => techById(id ?? '')?.id ?? []);
}

function tierOf({ role, files }: Piece, component: DesignNode, view: CodeView): Tier {
  const isFrontEnd = component.tier === 'frontend' || component.tier === 'client';
  const viewFiles = files.filter((file) => VIEW_FILE.test(file));
  if (viewFiles.length * 2 > files.length || (isFrontEnd && role === ENTRY)) return 'frontend';
  const serves =
    view.factsIn(files, 'route').length > 0 || view.factsIn(files, 'rpc').some((rpc) => rpc.role === 'server');
  if (serves && role?.id !== 'support') return 'api';
  if (!role && view.usagesIn(files, 'topic').some((topic) => topic.role === 'consume')) return 'worker';
  return role?.tier ?? 'service';
}

const VIEW_FILE = /\.([jt]sx|vue|svelte|astro|component\.ts)$/;

function evidenceFor(files: readonly string[], view: CodeView): Evidence[] {
  const central = files.toSorted((a, b) => view.importsOf(b) - view.importsOf(a)).slice(0, MOST_EVIDENCE);
  return unique(central).map((file) => {
    const [fact] = [...view.factsIn([file], 'route'), ...view.factsIn([file], 'export')];
    return fact ? evidenceOf(fact) : { file, line: 1 };
  });
}
