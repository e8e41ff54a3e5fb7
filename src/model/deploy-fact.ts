import type { Range } from './place';

/** What a deployment or configuration file says by itself. */
export type DeployFact = { range: Range } & { kind: 'workload'; name: string; image?: string };
