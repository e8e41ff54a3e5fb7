import { type Atom, atomKey } from '../model/atom';
import { unique } from '../model/collections';
import type { DesignNode } from '../model/design';
import type { Change } from './changes/change';
import { readProductIdea } from './changes/product-idea';
import { readChanges } from './changes/read-changes';
import { nodesOf } from './find-parts';
import { type Frame, frameOf } from './grammar/frame';
import type { ParsedSentence } from './grammar/parse-turn';
import { noteConstraints, noteFunction, noteGoal, noteQuestion } from './notes/notes';
import { antecedentOf, type Context } from './relations/context';
import type { Draft } from './relations/drafts';
import { readLift } from './relations/lifts';
import { readRelation } from './relations/read-relation';
import { likeliest, type Odds, type Purpose } from './topic/classify';
import { purposeOdds } from './topic/purpose';
import { ruleBrokenBy } from './topic/reports';

export interface SentenceReading {
  quote: string;
  odds: Odds;
  purpose: Purpose;
  atoms: Atom[];
  /** The keys of the atoms that it takes back. */
  lifted: string[];
  changes: Change[];
  /** The parts that it names, in order. */
  parts: DesignNode[];
  /** It speaks of schemas, keys or algorithms. */
  hasInternals: boolean;
  /** The standing rule that it reports as broken. */
  broken?: Atom;
}

const MAX_QUOTE_LENGTH = 240;
/** A guess of the classifier goes into a file that is committed only when it is this likely. */
const SURE_ENOUGH_TO_NOTE = 0.7;

/** `latest` is what "that rule" would mean. The sentence is added to the context. */
export function readSentence(
  sentence: ParsedSentence,
  at: number,
  context: Context,
  latest: readonly Atom[],
): SentenceReading {
  const quote =
    sentence.text.length > MAX_QUOTE_LENGTH ? `${sentence.text.slice(0, MAX_QUOTE_LENGTH - 1)}…` : sentence.text;
  const atomOf = (draft: Draft): Atom => ({ source: 'user', quote, ...draft });
  const standing = context.atoms;
  context.sentence = at;
  const frames: Frame[] = [];
  const lifted: string[] = [];
  let atoms: Atom[] = [];
  for (const clause of sentence.clauses) {
    const frame = frameOf(clause, (pronoun, afterVerb, said) => antecedentOf(pronoun, afterVerb, said, context));
    const stated = clause.stance === 'stated';
    const meant = atoms.length ? atoms : lifted.length ? [] : latest;
    const lift = stated || clause.stance === 'conditional' ? readLift(frame, context, meant) : undefined;
    const stands = stated && !lift?.retracts ? readRelation(frame, context) : [];
    const found = [...(lift?.remains ?? []), ...stands].map(atomOf);
    const isKept = (atom: Atom): boolean => !lift?.keys.includes(atomKey(atom));
    lifted.push(...(lift?.keys ?? []));
    atoms = [...atoms.filter(isKept), ...found];
    context.atoms = [...context.atoms.filter(isKept), ...found];
    context.earlier.unshift({ frame, sentence: at, stated });
    frames.push(frame);
  }

  const things = frames.flatMap(({ slots }) => slots.flatMap((slot) => slot.things));
  const broken = ruleBrokenBy(things, standing);
  const choosesPart =
    atoms.some(({ kind }) => kind === 'D') ||
    frames.some((frame) => frame.has('drop', 'replace', 'switch') && !frame.negated);
  const odds = purposeOdds(sentence, {
    frames,
    rules: atoms.length + lifted.length > 0,
    choosesPart,
    namesBreach: Boolean(broken),
  });
  const purpose = likeliest(odds);
  const parts = unique(things.flatMap((thing) => nodesOf(thing, context.names)));
  const base = { quote, odds, purpose, parts, hasInternals: frames.some((frame) => frame.cued('internals')) };
  if (purpose === 'drift') {
    context.atoms = standing;
    // What the code does is never taken for a decision; only a prohibition that is spelled out beside it counts.
    const restated = atoms.filter(
      ({ kind }) => kind === 'X' && !broken && frames.some((frame) => frame.has('not', 'banned')),
    );
    return { ...base, atoms: restated, lifted: [], changes: [], broken };
  }
  const isSure = odds[purpose] >= SURE_ENOUGH_TO_NOTE;
  const changes =
    purpose === 'design' || atoms.some(({ kind }) => kind === 'D')
      ? changesOf(sentence, quote, frames, context).filter(
          (change) => isSure || change.kind !== 'add' || !change.part.isInner,
        )
      : [];
  const notes = isSure ? notesOf(sentence, frames, purpose, changes, atoms.length + lifted.length > 0) : [];
  return { ...base, atoms: [...atoms, ...notes.flatMap((note) => (note ? atomOf(note) : []))], lifted, changes };
}

function changesOf(sentence: ParsedSentence, quote: string, frames: Frame[], { names, earlier }: Context): Change[] {
  const meant = frames.filter((_, at) =>
    ['stated', 'conditional', 'passing'].includes(sentence.clauses[at]?.stance ?? ''),
  );
  const changes = readChanges(meant, quote, names);
  const isOpening =
    names.vocabulary.nodes.length === 0 &&
    earlier.every((said) => frames.includes(said.frame) || !said.frame.slots.length);
  const idea = isOpening ? readProductIdea(quote) : undefined;
  if (!idea) return changes;
  const isTheProduct = (change: Change): boolean =>
    change.kind === 'add' && idea.noun.toLowerCase().endsWith(change.part.name.toLowerCase());
  const isInfrastructure = changes.some(
    (change) =>
      isTheProduct(change) &&
      change.kind === 'add' &&
      !['frontend', 'service', 'client'].includes(change.part.tier ?? ''),
  );
  return isInfrastructure ? changes : [idea, ...changes.filter((change) => !isTheProduct(change))];
}

function notesOf(
  { ownWords }: ParsedSentence,
  frames: Frame[],
  purpose: Purpose,
  changes: Change[],
  hasRules: boolean,
): (Draft | undefined)[] {
  const flows = changes.flatMap((change) =>
    change.kind === 'connect'
      ? { kind: 'E' as const, subject: `${change.from.id}>${change.to.id}`, value: 'planned' }
      : [],
  );
  if (hasRules) return flows;
  if (purpose === 'lasting') return noteConstraints(ownWords, frames);
  if (purpose !== 'design') return [noteQuestion(frames)];
  if (changes.some(({ kind }) => kind === 'product')) return [noteGoal(ownWords), ...flows];
  const added = changes.find((change) => change.kind === 'add');
  const isPlainWiring = flows.length > 0 || changes.some(({ kind }) => kind !== 'add') || changes.length > 1;
  return !isPlainWiring ? [noteFunction(ownWords, added?.part.id), ...flows] : flows;
}
