/** Gives numbers between 0 and 1. */
export type Dice = () => number;

/** A linear congruential generator, since the same design must always give the same picture. */
export function createDice(seed: number): Dice {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}
