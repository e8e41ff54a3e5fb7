import { type Atom, atomKey } from '../model/atom';
import type { Memory } from '../model/memory';
import type { Vocabulary } from '../model/vocabulary';
import { frameOf } from './grammar/frame';
import { type ParsedSentence, parseTurn } from './grammar/parse-turn';
import { is } from './grammar/terms';
import { indexNames } from './names/names';
import { antecedentOf, type Context } from './relations/context';
import type { Draft } from './relations/drafts';
import { readLift } from './relations/lifts';
import { readRelation } from './relations/read-relation';

export interface Knowledge {
  vocabulary: Vocabulary;
  atoms: readonly Atom[];
  /** Tells which rule "that rule" is. */
  memory?: Memory;
}

export interface Reading {
  atoms: Atom[];
  /** The keys of the atoms that the turn takes back. */
  lifted: string[];
}

const MAX_QUOTE_LENGTH = 240;
const SIDE_WORK = /\b(?:tests?|specs?|mocks?|mocked|fixtures?|script|restart|prototype|repro)\b/i;

export function readTurn(text: string, knowledge: Knowledge): Reading {
  const names = indexNames(knowledge.vocabulary);
  const sentences = parseTurn(text, names);
  const terms = sentences.flatMap((sentence) => sentence.terms);
  const context: Context = {
    names,
    atoms: knowledge.atoms,
    cues: new Set(terms.flatMap(({ cues }) => cues)),
    isSideWork: terms.some(({ word }) => SIDE_WORK.test(word)),
    isAboutLayers: terms.some((term) => is(term, 'layered', 'reverse', 'import') || term.cues.includes('standing')),
    earlier: [],
  };
  const reading: Reading = { atoms: [], lifted: [] };
  sentences.forEach((sentence, at) => {
    for (const clause of sentence.clauses) {
      const frame = frameOf(clause, (pronoun, afterVerb, said) => antecedentOf(pronoun, afterVerb, said, context));
      const stated = clause.stance === 'stated';
      const lift =
        stated || clause.stance === 'conditional'
          ? readLift(frame, context, latestRules(reading, knowledge))
          : undefined;
      const drafts = lift?.remains ?? (stated ? readRelation(frame, context, at) : []);
      const isKept = (atom: Atom): boolean => !lift?.keys.includes(atomKey(atom));
      const atoms = drafts.map((draft) => atomOf(draft, sentence));
      reading.lifted.push(...(lift?.keys ?? []));
      reading.atoms = [
        ...reading.atoms.filter((atom) => isKept(atom) && !atoms.some((each) => atomKey(each) === atomKey(atom))),
        ...atoms,
      ];
      context.atoms = [...context.atoms.filter(isKept), ...atoms];
      context.earlier.unshift({ frame, sentence: at, stated });
    }
  });
  return reading;
}

function atomOf(draft: Draft, { text }: ParsedSentence): Atom {
  const quote = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH - 1)}…` : text;
  return { source: 'user', quote, ...draft };
}

/** What was laid down last: in this turn, or else in the latest turn that stated a rule. */
function latestRules(reading: Reading, { atoms, memory }: Knowledge): Atom[] {
  const turnOf = (atom: Atom): number => memory?.seen[atomKey(atom)]?.turn ?? -1;
  const rules = atoms.filter((atom) => atom.rule && !atom.proposed && !reading.lifted.includes(atomKey(atom)));
  const latest = reading.atoms.at(-1) ?? rules.toSorted((a, b) => turnOf(a) - turnOf(b)).at(-1);
  if (reading.lifted.length || !latest) return [];
  return [...rules, ...reading.atoms].filter(({ quote }) => quote === latest.quote);
}
