import type { Design, Observation } from './design';
import type { DriftReport } from './flag';
import type { Intent } from './intent';
import type { Memory } from './memory';
import type { Plan } from './plan';

/** All that the worker keeps for a project. An event turns one state into the next, whole or not at all. */
export interface State {
  plan: Plan;
  intent: Intent;
  memory: Memory;
  observed: Observation;
  /** The merge of `observed` and `plan`. */
  design: Design;
  drift: DriftReport;
}

export const EMPTY_PLAN: Plan = {
  version: 1,
  folders: [],
  nodes: [],
  connections: [],
  removed: [],
  hidden: [],
  expanded: [],
};

export const NOTHING_OBSERVED: Observation = { nodes: [], connections: [], zones: [], boundaries: [] };
export const EMPTY_DESIGN: Design = { version: 1, level: 'system', ...NOTHING_OBSERVED };
export const EMPTY_INTENT: Intent = { version: 1, atoms: [], known: [], allowed: [] };
export const EMPTY_MEMORY: Memory = { version: 1, turn: 0, seen: {} };
export const NO_DRIFT: DriftReport = { flags: [], known: [], unchecked: [] };

export const EMPTY_STATE: State = {
  plan: EMPTY_PLAN,
  intent: EMPTY_INTENT,
  memory: EMPTY_MEMORY,
  observed: NOTHING_OBSERVED,
  design: EMPTY_DESIGN,
  drift: NO_DRIFT,
};

/** Something wrong in one of our own files. */
export interface FileProblem {
  file: string;
  line: number;
  message: string;
  /** Nothing is wrong with it, but only a later release can read it. */
  newer?: boolean;
}

export function describeProblem({ file, line, message }: FileProblem): string {
  return `${file}:${line}: ${message}`;
}
