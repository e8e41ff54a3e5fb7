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
