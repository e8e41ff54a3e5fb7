import { groupBy } from '../../model/collections';
import { folderOf } from '../../model/paths';
import { squash } from '../../model/text';
import { folderPiece, groupPiece, type Piece, piecesIn } from './piece';
import { roleOf, wordsOf } from './roles';

const FEWEST_MODULES = 3;
export const MOST_MODULES = 9;

/** Folders that only hold code, and say nothing about it. */
const WRAPPER = /^(\.|src|sources?|main|java|kotlin|internal|pkg|packages|crates|com|org|io|net)$/i;
/** Folders that usually hold the real parts, but can stand as one when there is no room for those. */
const HOLDER = /^(apps?|libs?|modules?|features?|domains|contexts|core)$/i;

export function isWrapper(name: string): boolean {
  return WRAPPER.test(name);
}

export type Weigh = (piece: Piece) => number;

/** Opens folders, heaviest first, until the pieces are telling. There may be too many of them. */
export function splitPieces(root: string, files: string[], ownName: string, weigh: Weigh): Piece[] {
  let pieces = [folderPiece(root, files)];
  const total = weigh(folderPiece(root, files));
  const partsOf = memoize((piece) => groupFiles(piecesIn(descend(piece))));

  const isWorthSplitting = (piece: Piece): boolean => {
    const parts = partsOf(piece);
    if (parts.length < 2 || piece.kind === 'group') return false;
    if (pieces.length < FEWEST_MODULES) return pieces.length === 1 || !piece.role?.minor;
    const share = weigh(piece) / total;
    const fits = pieces.length - 1 + parts.length <= MOST_MODULES;
    if (!parts.some(({ kind }) => kind === 'folder')) {
      const isNameless = isWrapper(piece.name) || piece.path === root;
      return isNameless
        ? share > 0.4 || (fits && share > 0.2 && parts.length <= 3)
        : fits && share > 0.6 && !piece.role;
    }
    if (isWrapper(piece.name)) return fits || share > 0.1;
    if (HOLDER.test(piece.name) || squash(piece.name) === squash(ownName)) return share > (fits ? 0.15 : 0.4);
    return !piece.role?.minor && share > (fits ? 0.5 : piece.role ? 0.85 : 0.65);
  };

  for (;;) {
    const next = pieces.toSorted((a, b) => weigh(b) - weigh(a)).find(isWorthSplitting);
    if (!next) return pieces.map((piece) => (isWrapper(piece.name) ? descend(piece) : piece));
    pieces = pieces.flatMap((piece) => (piece === next ? partsOf(piece) : piece));
  }
}

function memoize(compute: (piece: Piece) => Piece[]): (piece: Piece) => Piece[] {
  const known = new Map<Piece, Piece[]>();
  return (piece) => known.get(piece) ?? known.set(piece, compute(piece)).get(piece) ?? [];
}

/** Goes down a chain such as `src/main/java/com/shop`, to the first folder that offers a choice. */
function descend(piece: Piece): Piece {
  const [only, ...others] = piecesIn(piece);
  return only?.kind === 'folder' && others.length === 0 ? descend(only) : piece;
}

/** Too many files for a module each are grouped by role (`*Controller`), else by their first word (`order_*`). */
function groupFiles(pieces: Piece[]): Piece[] {
  if (pieces.length <= MOST_MODULES || pieces.some(({ kind }) => kind !== 'file')) return pieces;
  const groups = groupBy(pieces, ({ name, role }) => role ?? wordsOf(name)[0] ?? name);
  return [...groups].map(([key, members]) => {
    const [first] = members;
    const [id, name, role] = typeof key === 'string' ? [key, key, roleOf(key)] : [key.id, key.name, key];
    return members.length === 1 ? first : groupPiece(`${folderOf(first.path)}/@${id}`, name, members, role);
  });
}
