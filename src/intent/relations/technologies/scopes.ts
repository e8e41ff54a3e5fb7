import { marked, type Slot } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import { categoryOfPurpose } from '../../lexicon/purposes';
import { hasPackage, packageThing, type Thing } from '../../names/thing';
import { codeIn, type Context, isInUse } from '../context';
import { ban, type Draft, WHOLE_SYSTEM } from '../drafts';

/** "pg" and "mongo" are package names too, but people mean the store. */
const SHORT_NAME = 5;

/** The parts that a phrase limits a rule to. "For payments" names a purpose, even where a folder has that name. */
export function scopesIn(place: Slot, isDoer = true): Thing[] {
  if ((marked(place, 'for') || (place.bare && !place.definite)) && categoryOfPurpose(place.term.word)) return [];
  const couldBePurpose = marked(place, 'for') || (place.bare && !isDoer);
  const isSurelyAPart = ({ node, partLike }: Thing): boolean =>
    node !== undefined || (marked(place, 'article') && (partLike || is(place.term, 'folderNoun', 'runningNoun')));
  return codeIn(place).filter((thing) => !couldBePurpose || isSurelyAPart(thing));
}

/** "Not Redis for sessions" is kept but not checked while Redis has other work here. */
export function banFor(thing: Thing, purpose: Slot | undefined, context: Context): Draft {
  // To refuse one driver is not to refuse the store that the project runs on.
  const name = thing.part.label.toLowerCase();
  const isDriver = thing.tech && name !== thing.tech.id && hasPackage(thing.tech, name) && name.length > SHORT_NAME;
  if (isDriver && isInUse(thing, context)) return ban(packageThing(name, thing.part.label));
  if (!purpose || categoryOfPurpose(purpose.term.word) === thing.category) return ban(thing);
  const isPurpose = purpose.bare || marked(purpose, 'for', 'to', 'on');
  return isPurpose && !isInUse(thing, context)
    ? ban(thing)
    : { kind: 'X', subject: purpose.things[0]?.key ?? WHOLE_SYSTEM, value: thing.key };
}

export function isBannable({ part }: Thing): boolean {
  return Boolean(part.techs?.length || part.packages?.length);
}
