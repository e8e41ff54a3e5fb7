import { groupBy } from '../../model/collections';
import { baseName, folderOf, ROOT } from '../../model/paths';
import { type Role, roleOf } from './roles';

/** Some of a component's files that may become a module. */
export interface Piece {
  /** `files` are those that lie directly in `path`; a `group` was put together from other pieces. */
  kind: 'folder' | 'files' | 'file' | 'group';
  path: string;
  /** What it is called in the code. */
  name: string;
  role?: Role;
  files: string[];
  members?: Piece[];
}

const EXTENSION = /(\.d)?\.\w+$/;
/** These files are named for their position, so their folder names them. */
const POSITIONAL = /^(index|mod|lib|__init__|\+?page|route)$/;

export function stemOf(file: string): string {
  return baseName(file).replace(EXTENSION, '');
}

export function isPositional(file: string): boolean {
  return POSITIONAL.test(stemOf(file));
}

export function filePiece(file: string): Piece {
  return { kind: 'file', path: file, name: stemOf(file), role: roleOf(stemOf(file)), files: [file] };
}

export function folderPiece(path: string, files: string[], kind: Piece['kind'] = 'folder'): Piece {
  return { kind, path, name: baseName(path), role: roleOf(baseName(path)), files };
}

export function groupPiece(path: string, name: string, members: Piece[], role?: Role): Piece {
  const leaves = members.flatMap((member) => member.members ?? member);
  return { kind: 'group', path, name, role, members: leaves, files: members.flatMap(({ files }) => files) };
}

/** A folder's subfolders and the files beside them; or, for files that lie side by side, each file. */
export function piecesIn({ kind, path, files, members }: Piece): Piece[] {
  if (kind !== 'folder' || files.every((file) => folderOf(file) === path)) return members ?? files.map(filePiece);
  const start = path === ROOT ? 0 : path.length + 1;
  const children = groupBy(files, (file) => (folderOf(file) === path ? path : file.slice(0, file.indexOf('/', start))));
  return [...children].map(([child, held]) => folderPiece(child, held, child === path ? 'files' : 'folder'));
}

/** The folders and files that it owns. */
export function pathsOf(piece: Piece): string[] {
  return piece.members?.flatMap(pathsOf) ?? (piece.kind === 'folder' ? [piece.path] : piece.files);
}
