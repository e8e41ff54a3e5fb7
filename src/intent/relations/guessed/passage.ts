import { guess, type Guesses } from '../../gist/guess';
import { outlineOf } from '../../gist/outline';
import type { Frame } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import { isKnown } from '../../names/thing';
import { type Context, recently, type Said } from '../context';

/** What the gist classifier is asked about: a sentence, with the one before if it leans on that. */
export interface Passage {
  said: Said[];
  guesses: Guesses;
  /** It has a word with one of these tags or cues. */
  has(...classes: string[]): boolean;
}

/** The sentence that was just read. Undefined unless its last word is the user's own, and meant to last. */
export function passageOf(context: Context): Passage | undefined {
  const inSentence = (number: number): Said[] =>
    context.earlier.filter(({ sentence }) => sentence === number).reverse();
  const [before, own] = [inSentence(context.sentence - 1), inSentence(context.sentence)];
  const stance = recently(context, 0)[0]?.clause.stance;
  if (stance !== 'stated' && stance !== 'conditional' && stance !== 'past') return undefined;
  const said = leansOnPrevious(own) && !before.some(({ ruled }) => ruled) ? [...before, ...own] : own;
  if (said.some(({ frame }) => setsCondition(frame) || frame.cued('waiving'))) return undefined;
  const outline = outlineOf(
    said.map(({ clause }) => clause),
    context.names,
  );
  const has = (...names: string[]): boolean =>
    outline.some(({ classes }) => names.some((name) => classes.includes(name)));
  return { said, guesses: guess(outline), has };
}

/** "Never again", "that's a hard no", or a name and nothing else. */
function leansOnPrevious(own: readonly Said[]): boolean {
  const slots = own.flatMap(({ frame }) => frame.slots);
  const words = own.flatMap(({ frame }) => frame.terms).filter((term) => !is(term, 'filler'));
  if (words.length === 1 && slots.length === 1) return true;
  const namesNothing = slots.every(({ things, isPronoun }) => isPronoun || !things.some(isKnown));
  const isVerdict = own.some(({ frame }) => frame.has('not', 'nobody', 'banned', 'disfavour', 'fine', 'only', 'async'));
  const isNewTask = own.some(
    ({ frame }) => frame.object && !frame.object.isPronoun && !frame.has('topicNoun', 'storeNoun'),
  );
  return namesNothing && isVerdict && !isNewTask;
}

/** "If it touches Stripe" says which code is meant; "if we grow" is something that may never happen. */
function setsCondition(frame: Frame): boolean {
  const namesNothing = !frame.slots.some(({ things }) => things.some(isKnown));
  return frame.cued('conditional') && !frame.has('except') && (namesNothing || frame.has('drop', 'switch', 'replace'));
}
