import { uniqueBy } from '../../model/collections';
import type { Design } from '../../model/design';
import type { Evidence } from '../../model/place';
import type { Plan } from '../../model/plan';
import { ModelError } from '../../providers/provider';
import type { Citation } from '../replies';

/** What a reply is held against: the state that it lands on, and the project's files. */
export interface Ground {
  /** All the project's parts, drawn or not. */
  design: Pick<Design, 'nodes' | 'connections'>;
  plan: Plan;
  /**
   * A `turn` speaks for the user. Other work may only infer: `plan` opens a part that has no code,
   * `code` has read closely and may correct the diagram, and `survey` only adds to it.
   */
  source: 'turn' | 'plan' | 'code' | 'survey';
  /** Undefined for a file that is not there, or that no model may see. */
  lineCount(file: string): number | undefined;
  hasPath(path: string): boolean;
}

const MAX_CITATIONS = 5;
const WHITE_SPACE = /[\s\p{Cc}]+/gu;

export function realCitations(citations: readonly Citation[] = [], ground: Ground): Evidence[] {
  const real = citations.filter(
    ({ file, line }) => Number.isInteger(line) && line >= 1 && line <= (ground.lineCount(file) ?? 0),
  );
  return uniqueBy(real, ({ file, line }) => `${file}:${line}`).slice(0, MAX_CITATIONS);
}

/** A model's words as one line of bounded length; undefined if there are none. */
export function oneLine(text: string | undefined, longest: number): string | undefined {
  const line = text?.replace(WHITE_SPACE, ' ').trim();
  return line && line.length > longest ? `${line.slice(0, longest - 1)}…` : line || undefined;
}

export function refusal(reason: string): ModelError {
  return new ModelError('bad-reply', `The model's reply was refused: ${reason}.`);
}
