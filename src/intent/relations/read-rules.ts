import type { Atom } from '../../model/atom';
import { atomKey } from '../../model/atom-line';
import { type Frame, frameOf } from '../grammar/frame';
import type { ParsedSentence } from '../grammar/parse-turn';
import type { Stance } from '../grammar/stance';
import { antecedentOf, type Context } from './context';
import type { Draft } from './drafts';
import { guessChoices } from './guessed/guess-choices';
import { guessLift } from './guessed/guess-lift';
import { guessRule } from './guessed/guess-rule';
import { passageOf } from './guessed/passage';
import { readLift } from './lifts/read-lift';
import { readRelation } from './read-relation';
import { readSpreadShape } from './shapes/spread';

export interface Rules {
  frames: Frame[];
  /** The clauses that the user stands behind, if only under a condition or for the moment. */
  meant: Frame[];
  atoms: Atom[];
  /** The keys of the atoms that it takes back. */
  lifted: string[];
}

const MEANT: Stance[] = ['stated', 'conditional', 'passing'];

/** "That rule was a mistake" is in the past and "I no longer care whether…" sounds unsure, yet both are meant. */
function mayLift({ cued, says, has }: Frame, stance: Stance): boolean {
  if (stance === 'stated' || stance === 'conditional' || (cued('disclaimer') && cued('retracting'))) return true;
  if (stance === 'past') return !cued('past') && (cued('relenting') || (cued('retracting') && has('banned')));
  return stance === 'mused' && cued('relenting') && says('whether');
}

/** The rules that one sentence states and lifts. `latest` is what "that rule" would mean. The context moves on. */
export function readRules(
  { clauses }: ParsedSentence,
  quote: string,
  context: Context,
  latest: readonly Atom[],
): Rules {
  const rules: Rules = { frames: [], meant: [], atoms: [], lifted: [] };
  const record = (drafts: Draft[], lifted: string[] = []): void => {
    const found = drafts.map((draft): Atom => ({ source: 'user', quote, ...draft }));
    if (found.length + lifted.length === 0) return;
    const replaced = new Set([...lifted, ...found.map(atomKey)]);
    rules.lifted.push(...lifted);
    rules.atoms = [...rules.atoms.filter((atom) => !lifted.includes(atomKey(atom))), ...found];
    context.atoms = [...context.atoms.filter((atom) => !replaced.has(atomKey(atom))), ...found];
  };

  const isEmpty = (): boolean => rules.atoms.length + rules.lifted.length === 0;

  for (const clause of clauses) {
    const frame = frameOf(clause, (pronoun, afterVerb, said) => antecedentOf(pronoun, afterVerb, said, context));
    const stated = clause.stance === 'stated';
    const lift = mayLift(frame, clause.stance) ? readLift(frame, context, isEmpty() ? latest : rules.atoms) : undefined;
    const drafts = stated && !lift?.retracts ? readRelation(frame, context) : [];
    record([...(lift?.remains ?? []), ...drafts], lift?.keys);
    const ruled = lift !== undefined || drafts.length > 0;
    context.earlier.unshift({ clause, frame, sentence: context.sentence, stated, ruled });
    rules.frames.push(frame);
    if (MEANT.includes(clause.stance)) rules.meant.push(frame);
  }
  if (isEmpty()) record(readSpreadShape(rules.meant.filter((frame) => !frame.cued('passing'))));

  // The last resort, for what the clause readers made nothing of.
  const passage = context.mayGuess ? passageOf(context) : undefined;
  if (!passage) return rules;
  const lift = isEmpty() ? guessLift(passage, context) : undefined;
  if (lift) record(lift.remains, lift.keys);
  else if (isEmpty()) record(guessRule(passage, context));
  record(guessChoices(passage, context).filter((draft) => isNews(draft, rules)));
  return rules;
}

/** The clause readers know the scope and the purpose of what they found, so a guess never adds to that. */
function isNews({ kind, value }: Draft, { atoms, lifted, frames }: Rules): boolean {
  // Of two contenders only one lost.
  if (kind === 'X' && frames.some((frame) => frame.has('between')) && atoms.some((atom) => atom.kind === 'X'))
    return false;
  const [tech = ''] = value.split('>');
  const isSettled = atoms.some((atom) => atom.value.split('>').includes(tech) || (kind === 'D' && atom.kind === 'D'));
  return !isSettled && !lifted.some((key) => key.endsWith(` ${tech}`));
}
