import { rivalsOf } from '../../../catalog/lookup';
import type { Guesses } from '../../gist/guess';
import { type Context, focusOf, isInUse, standingRules } from '../context';
import { ban, type Draft } from '../drafts';
import { decide } from '../technologies/choices';
import { isNamedTech } from '../technologies/named';
import { isAboutAnErrand, LIKELY, SURE, sureVerdict } from './certainty';
import type { Passage } from './passage';

/**
 * Which technologies the classifier takes the passage to pick or turn down, for the whole project.
 * Only what the project does not have is banned on so little, since that can flag no code that exists.
 */
export function guessChoices(passage: Passage, context: Context): Draft[] {
  const { singles } = passage.guesses;
  const isAboutPart = singles.some(({ thing }) => thing.sort === 'code') || focusOf(context, 0).length > 0;
  if (isAboutPart || isAboutAnErrand(passage, context)) return [];
  const techs = singles.filter(({ thing }) => isNamedTech(thing) && thing.tech?.role !== 'language');
  const losers = techs
    .filter(({ thing, odds }) => sureVerdict(odds, passage) === 'refuse' && !isInUse(thing, context))
    .map(({ thing }) => thing);
  const [winner, rival] = techs.filter((each) => isChosen(each, context));
  // "Not Algolia, Postgres will do" picks a way to search, not a database.
  const isLikeForLike = losers.every(({ category }) => category === winner?.thing.category);
  const chosen = !rival && isLikeForLike ? winner?.thing.tech : undefined;
  const isSwitch = chosen !== undefined && overturnsChoice(chosen.id, context);
  return [...losers.map((loser) => ban(loser)), ...(chosen ? [decide(chosen, { losers, isSwitch }, context)] : [])];
}

function isChosen({ thing, odds }: Guesses['singles'][number], context: Context): boolean {
  if (overturnsChoice(thing.tech?.id ?? '', context)) return odds.choose + odds.switch >= LIKELY;
  // After "I take it back" the old choice is gone already.
  return odds.choose + (context.cues.has('retracting') ? odds.switch : 0) >= SURE;
}

function overturnsChoice(tech: string, context: Context): boolean {
  const rivals = rivalsOf(tech).map(({ id }) => id);
  return standingRules(context).some(({ kind, value }) => kind === 'D' && rivals.includes(value.split('>')[0] ?? ''));
}
