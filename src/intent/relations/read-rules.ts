import type { Atom } from '../../model/atom';
import { atomKey } from '../../model/atom-line';
import { isAlternative } from '../grammar/clauses';
import { type Frame, frameOf } from '../grammar/frame';
import type { ParsedSentence } from '../grammar/parse-turn';
import type { Stance } from '../grammar/stance';
import { antecedentOf, type Context } from './context';
import type { Draft } from './drafts';
import { readGist } from './gist';
import { readLift } from './lifts';
import { readRelation } from './read-relation';
import { readDisfavour } from './technologies/disfavour';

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
    const isKept = (atom: Atom): boolean => !lifted.includes(atomKey(atom));
    rules.lifted.push(...lifted);
    rules.atoms = [...rules.atoms.filter(isKept), ...found];
    context.atoms = [...context.atoms.filter(isKept), ...found];
  };

  for (const clause of clauses) {
    const frame = frameOf(clause, (pronoun, afterVerb, said) => antecedentOf(pronoun, afterVerb, said, context));
    const stated = clause.stance === 'stated';
    const lift = mayLift(frame, clause.stance)
      ? readLift(frame, context, rules.atoms.length || rules.lifted.length ? rules.atoms : latest)
      : undefined;
    record([...(lift?.remains ?? []), ...(stated && !lift?.retracts ? readRelation(frame, context) : [])], lift?.keys);
    context.earlier.unshift({ frame, sentence: context.sentence, stated });
    rules.frames.push(frame);
    if (MEANT.includes(clause.stance)) rules.meant.push(frame);
  }
  if (rules.lifted.length) return rules;

  const lasting = rules.meant.filter((frame) => !frame.cued('passing'));
  const withAlternatives = rules.frames.filter(
    (frame, at) =>
      lasting.includes(frame) || (isAlternative(frame.opener) && lasting.includes(rules.frames[at - 1] as Frame)),
  );
  if (!rules.atoms.length) record(readGist(withAlternatives, context));
  const isSettled = ({ value }: Draft): boolean => rules.atoms.some((atom) => atom.value.split('>').includes(value));
  const judged = rules.frames.filter((frame) => lasting.includes(frame) || frame.says('not work out'));
  record(readDisfavour(judged, context).filter((draft) => !isSettled(draft)));
  return rules;
}
