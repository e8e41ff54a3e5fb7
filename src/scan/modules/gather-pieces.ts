import { groupOf, type Piece } from './piece';
import { ROLES, SUPPORT } from './roles';
import { FEWEST_MODULES, MOST_MODULES, type Weigh } from './split-pieces';

/** The path of the piece that holds whatever did not fit. */
export const LEFTOVERS = '@other';

/** A member that holds this much of a group gives the group its name. */
const LEADING_SHARE = 0.75;
const FEWEST_CRUMBS = 3;
/** A folder of this weight is an area of the code. It keeps a box of its own even in a crowded component. */
const AREA = { share: 0.01, files: 3 };
export const MOST_AREAS = 18;
const VAGUE_NAME = /^(others?|misc)$/i;

/** Brings the pieces down to a readable number: first those of one role, then the lightest of the rest. */
export function gatherPieces(split: readonly Piece[], weigh: Weigh): Piece[] {
  const heaviestFirst = (list: readonly Piece[]): Piece[] => list.toSorted((a, b) => weigh(b) - weigh(a));
  let pieces = [...split];
  for (const role of ROLES) {
    const members = heaviestFirst(pieces.filter((piece) => piece.role === role));
    const others = pieces.filter((piece) => piece.role !== role);
    const [leader] = members;
    const areCrumbs = role === SUPPORT && members.length >= FEWEST_CRUMBS && others.length >= FEWEST_MODULES;
    if (!leader || members.length < 2 || (pieces.length <= MOST_MODULES && !areCrumbs)) continue;
    const group = groupOf(`@${role.id}`, role.name, members, role);
    const isLed = role !== SUPPORT && weigh(leader) >= LEADING_SHARE * weigh(group);
    pieces = [...others, isLed ? { ...group, path: leader.path, name: leader.name } : group];
  }
  return pieces.length <= MOST_MODULES ? pieces : withLeftovers(heaviestFirst(pieces), weigh);
}

function withLeftovers(heaviestFirst: readonly Piece[], weigh: Weigh): Piece[] {
  // Support code is the first to give up its place, however much of it there is.
  const isVague = ({ role, name }: Piece): boolean => role === SUPPORT || VAGUE_NAME.test(name);
  const ranked = [...heaviestFirst.filter((piece) => !isVague(piece)), ...heaviestFirst.filter(isVague)];
  const total = ranked.reduce((sum, piece) => sum + weigh(piece), 0);
  const isArea = (piece: Piece): boolean =>
    piece.kind !== 'files' && piece.files.length >= AREA.files && weigh(piece) >= AREA.share * total && !isVague(piece);
  const kept = ranked.filter((piece, place) => place < MOST_MODULES - 1 || isArea(piece)).slice(0, MOST_AREAS - 1);
  const rest = ranked.filter((piece) => !kept.includes(piece));
  return rest.length > 1 ? [...kept, groupOf(LEFTOVERS, 'Other', rest)] : ranked;
}
