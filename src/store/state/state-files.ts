import * as z from 'zod';
import { Design, Observation } from '../../model/design';
import { DriftReport } from '../../model/flag';
import { Intent } from '../../model/intent';
import { Memory } from '../../model/memory';
import { Plan } from '../../model/plan';
import type { State } from '../../model/state';
import { DAMAGED_FOLDER, INTENT_FILE, PLAN_FILE } from '../locations';

export interface StateFile {
  name: string;
  schema: z.ZodType<object>;
  /** It holds the user's own words, which cannot be made again. */
  precious?: boolean;
}

const version = z.literal(1);

// The files that people edit are strict: a mistyped "atoms" must not pass for none, and be written over.
export const STATE_FILES: Record<keyof State, StateFile> = {
  plan: { name: PLAN_FILE, schema: Plan.strict(), precious: true },
  intent: { name: INTENT_FILE, schema: Intent.strict(), precious: true },
  memory: { name: 'memory.json', schema: Memory },
  observed: { name: 'observed.json', schema: Observation.extend({ version }).transform(withoutVersion) },
  design: { name: 'design.json', schema: Design },
  drift: { name: 'flags.json', schema: DriftReport.extend({ version }).transform(withoutVersion) },
};

export const STATE_KEYS = Object.keys(STATE_FILES) as (keyof State)[];

/** Where the last sound version is kept, as a way back from a damaged file. */
export function lastGoodName({ name }: StateFile): string {
  return `last-good/${name}`;
}

export function damagedName({ name }: StateFile): string {
  return `${DAMAGED_FOLDER}/${name}`;
}

function withoutVersion({ version: _version, ...data }: { version: number }): object {
  return data;
}
