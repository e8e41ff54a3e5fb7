import type { Frame, Slot } from '../../grammar/frame';
import type { Thing } from '../../names/thing';

export function isNamedTech({ sort, tech }: Thing): boolean {
  return tech !== undefined && (sort === 'tech' || sort === 'resource');
}

export function techSlot(...slots: (Slot | undefined)[]): Slot | undefined {
  return slots.find((slot) => slot?.things.some(isNamedTech));
}

/** The word that follows a name in a clause of only those two: "pino yes", "winston no". */
export function verdictOf({ terms: [name, verdict, more] }: Frame): string | undefined {
  return name?.things?.every(isNamedTech) && !more ? verdict?.word : undefined;
}
