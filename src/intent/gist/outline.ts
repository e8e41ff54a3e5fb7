import { isPlainWord } from '../../catalog/lookup';
import { stemOf } from '../classifier';
import type { JudgedClause, Stance } from '../grammar/stance';
import { is, type Term } from '../grammar/terms';
import { lookUp, type Tag } from '../lexicon/look-up';
import type { Names } from '../names/names';
import { isKnown, type Thing } from '../names/thing';

/** A word or a name, as the gist classifier sees it. */
export interface Piece {
  /** What it names; a list names several. */
  things: Thing[];
  stem: string;
  /** Its tags and cues, and `noun` for a word that no table knows. */
  classes: string[];
  /** The number of its clause. */
  clause: number;
}

/** Of a clause that is meant otherwise only the names are kept, for a later "that's a no" to be about. */
const HEARD: Stance[] = ['stated', 'conditional', 'past'];
const STAND_INS: Tag[] = ['meansNoun', 'offerNoun', 'actNoun', 'runningNoun', 'libraryNoun', 'storeNoun'];
const SILENT = ['article', 'filler'];

/** The words of a passage in order, with no regard to subjects and objects, which the grammar may have got wrong. */
export function outlineOf(clauses: readonly JudgedClause[], names: Names): Piece[] {
  return clauses.flatMap(({ terms, opener, stance, cues }, clause) => {
    const own = opener && opener !== terms[0] ? [opener, ...terms] : terms;
    const pieces = own.flatMap((term) => piecesOf(term, names)).map((piece) => ({ ...piece, clause }));
    const isHeard = HEARD.includes(stance) && !cues.has('past');
    return isHeard ? pieces : pieces.filter(({ things }) => things.length > 0);
  });
}

function piecesOf(term: Term, names: Names): Omit<Piece, 'clause'>[] {
  const { things, tags, cues, word } = term;
  const classes = [...tags, ...cues];
  if (things?.some(isKnown)) return [{ things: things.filter(isKnown), stem: '', classes: [] }];
  if (things) return piecesOfNoun(term.text.split(' '), names);
  if (is(term, 'article')) return [];
  return [{ things: [], stem: word.split(' ').map(stemOf).join('_'), classes: classes.filter(isTelling) }];
}

function isTelling(name: string): boolean {
  return !SILENT.includes(name);
}

/** A phrase that names nothing as a whole may still be about a name in it: "the Stripe key" is, "Stripe errors" are not. */
function piecesOfNoun(words: readonly string[], names: Names): Omit<Piece, 'clause'>[] {
  const tagsOf = (text = ''): Tag[] | undefined => lookUp([text.toLowerCase()], 0)?.tags;
  const standsForName = tagsOf(words.at(-1))?.some((tag) => STAND_INS.includes(tag));
  return words.map((text, at) => {
    const [thing] = standsForName || at === words.length - 1 ? names.find(text) : [];
    const isName = thing?.node !== undefined || (thing?.sort === 'tech' && !isPlainWord(text.toLowerCase()));
    if (thing && isName) return { things: [thing], stem: '', classes: [] };
    return { things: [], stem: stemOf(text.toLowerCase()), classes: tagsOf(text) ?? ['noun'] };
  });
}
