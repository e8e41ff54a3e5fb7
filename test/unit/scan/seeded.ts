/** The same cases on every run, so that a failure can be repeated. */
export const SEEDED = { seed: 8, numRuns: 100 };
