import { groupPiece, type Piece } from './piece';
import { ROLES } from './roles';
import { MOST_MODULES, type Weigh } from './split-pieces';

/** A member that holds this much of a group gives the group its name. */
const LEADING_SHARE = 0.6;
const FEWEST_CRUMBS = 3;

/** Brings the pieces down to a readable number: first those of one role, then the lightest of the rest. */
export function gatherPieces(split: readonly Piece[], weigh: Weigh): Piece[] {
  const heaviestFirst = (list: readonly Piece[]): Piece[] => list.toSorted((a, b) => weigh(b) - weigh(a));
  let pieces = [...split];
  for (const role of ROLES) {
    const members = heaviestFirst(pieces.filter((piece) => piece.role === role));
    const [leader] = members;
    const areCrumbs =
      role.id === 'support' && members.length >= FEWEST_CRUMBS && pieces.length - members.length >= FEWEST_CRUMBS;
    if (!leader || members.length < 2 || (pieces.length <= MOST_MODULES && !areCrumbs)) continue;
    const group = groupPiece(`@${role.id}`, role.name, members, role);
    const isLed = weigh(leader) >= LEADING_SHARE * weigh(group);
    pieces = [
      ...pieces.filter((piece) => piece.role !== role),
      isLed ? { ...group, path: leader.path, name: leader.name } : group,
    ];
  }
  if (pieces.length <= MOST_MODULES) return pieces;
  const ranked = heaviestFirst(pieces);
  return [...ranked.slice(0, MOST_MODULES - 1), groupPiece('@other', 'Other', ranked.slice(MOST_MODULES - 1))];
}
