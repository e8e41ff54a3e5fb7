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
  if (stance === 'past' && own.some(({ frame }) => frame.cued('past'))) return undefined;
  if (said.some(({ frame }) => setsCondition(frame) || isWaiving(frame))) return undefined;
  const outline = outlineOf(
    said.map(({ clause }) => clause),
    context.names,
  );
  // "It was a pain, but it runs now": where the passage comes to the present, that is what counts.
  const present = outline.filter(({ clause }) => said[clause]?.clause.stance !== 'past');
  const telling = stance === 'past' ? outline : present;
  const has = (...names: string[]): boolean =>
    telling.some(({ classes }) => names.some((name) => classes.includes(name)));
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

/** "I don't mind it" forbids nothing, and with "any more" it lifts something. */
function isWaiving(frame: Frame): boolean {
  return frame.cued('waiving') && !frame.says('any more', 'anymore', 'now');
}

/** "If it touches Stripe" says which code is meant; "if we grow" is something that may never happen. */
function setsCondition(frame: Frame): boolean {
  const namesNothing = !frame.slots.some(({ things }) => things.some(isKnown));
  return frame.cued('conditional') && !frame.has('except') && (namesNothing || frame.has('drop', 'switch', 'replace'));
}
