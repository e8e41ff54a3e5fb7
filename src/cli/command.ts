import type { Command } from 'commander';

export const EXIT_DRIFT = 1;
export const EXIT_ERROR = 2;

/** Adds one command to the program. Its action throws on an error. */
export type AddCommand = (program: Command) => void;
