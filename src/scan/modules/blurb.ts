import { techById } from '../../catalog/lookup';
import { unique } from '../../model/collections';
import { baseName } from '../../model/paths';
import { count, squash } from '../../model/text';
import type { CodeView } from './code-view';
import { isPositional, type Piece, piecesIn, stemOf } from './piece';
import { isWrapper } from './split-pieces';
import { commonestFirst, listOf } from './wording';

const WIDTH = 40;
const TELLING_ROLES = ['store', 'cache', 'queue', 'third-party'];

/** What a module does at the component's edges; where it does nothing there, what is in it. */
export function blurbOf(piece: Piece, uses: readonly string[], view: CodeView): string {
  if (piece.path === '@other' || piece.role?.id === 'support') return contentsOf(piece, view);
  const { files } = piece;
  const routes = unique(view.factsIn(files, 'route').map(({ method, path }) => `${method} ${path}`));
  const served = view.factsIn(files, 'rpc').flatMap(({ role, service }) => (role === 'server' ? service : []));
  const topics = (role: string): string[] =>
    view.usagesIn(files, 'topic').flatMap((topic) => (topic.role === role && topic.name) || []);
  const tables = commonestFirst(view.usagesIn(files, 'table').map(({ name }) => name));
  const products = uses.flatMap((id) => techById(id) ?? []).filter(({ role }) => TELLING_ROLES.includes(role));
  const phrase = (verb: string, names: string[], noun: string): string[] => {
    const [only, ...more] = unique(names);
    if (only === undefined) return [];
    return [`${verb} ${more.length > 0 || only.length > WIDTH / 2 ? count(more.length + 1, noun) : only}`.trim()];
  };
  const doings = [
    ...phrase('', routes, 'route'),
    ...phrase('serves', served, 'gRPC service'),
    ...phrase('consumes', topics('consume'), 'topic'),
    ...phrase('publishes', topics('produce'), 'topic'),
    ...products.slice(0, 2).map(({ name }) => name),
    ...(tables.length > 2
      ? [count(tables.length, 'table')]
      : tables.length > 0
        ? [`${tables.join(' and ')} ${tables.length > 1 ? 'tables' : 'table'}`]
        : []),
  ];
  if (doings.length === 0) return contentsOf(piece, view);
  const fitting = doings
    .filter((_doing, at) => at === 0 || doings.slice(0, at + 1).join(', ').length <= WIDTH)
    .join(', ');
  const room = WIDTH - fitting.length;
  return fitting.length <= WIDTH / 3 && files.length > 1 && routes.length > 1
    ? `${fitting}: ${contentsOf(piece, view, room)}`
    : fitting;
}

/** Its largest folders, else its most imported files, else what its one file exports. */
function contentsOf(piece: Piece, view: CodeView, width = WIDTH): string {
  const [first = '', ...others] = piece.files;
  if (others.length === 0) {
    const exported = view.factsIn([first], 'export').map(({ name }) => name);
    const telling = exported.filter((name) => name !== 'default' && squash(name) !== squash(piece.name));
    return telling.length > 0 ? listOf(telling, width) : baseName(first);
  }
  const sizeOf = ({ files }: Piece): number => files.length + Math.min(0.9, view.importsOf(files[0] ?? '') / 1000);
  const names = insideOf(piece)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .map(({ name }) => name);
  return names.length > 0 ? listOf(names, width) : count(piece.files.length, 'file');
}

function insideOf(piece: Piece): Piece[] {
  const parts = piecesIn(piece);
  return parts.flatMap((part) => {
    if (part.kind === 'file') return isPositional(part.path) ? [] : { ...part, name: stemOf(part.path) };
    const isTransparent =
      part.kind === 'files' ||
      isWrapper(part.name) ||
      parts.length === 1 ||
      (piece.members && part.name === piece.name);
    return isTransparent ? insideOf(part) : part;
  });
}
