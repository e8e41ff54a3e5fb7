import { type Design, EMPTY_DESIGN, NOTHING_OBSERVED, type Observation } from './design';
import { type DriftReport, NO_DRIFT } from './flag';
import { EMPTY_INTENT, type Intent } from './intent';
import { EMPTY_MEMORY, type Memory } from './memory';
import { EMPTY_PLAN, type Plan } from './plan';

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
