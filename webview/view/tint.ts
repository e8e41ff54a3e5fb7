import type { Role } from '../../src/diagram/scene';

const TINTING: (Role | undefined)[] = ['queue', 'store', 'cache'];

/** Messages and stored data take the colour of their queue or store, so that the calls stand apart from them. */
export function tintOf(from: Role | undefined, to: Role | undefined): Role | undefined {
  return TINTING.find((role) => role === from || role === to);
}
