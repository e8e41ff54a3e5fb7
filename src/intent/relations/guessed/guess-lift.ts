import { asActor } from '../../names/thing';
import { type Context, standingRules } from '../context';
import { type Lift, type Permission, permit } from '../lifts/permit';
import { LIKELY } from './certainty';
import type { Passage } from './passage';

/** The rules that the classifier takes the passage to let go of: "legal cleared it", "I've come around on it". */
export function guessLift({ guesses: { singles, pairs } }: Passage, context: Context): Lift | undefined {
  const flows = pairs
    .filter(({ odds }) => odds.connect >= LIKELY)
    .map(({ from, to }): Permission => ({ target: to, actors: [asActor(from) ?? from], way: 'use' }));
  const things = singles.flatMap(({ thing, odds }): Permission[] => {
    if (odds.open >= LIKELY) return [{ target: thing, actors: [], way: 'expose' }];
    return odds.allow + odds.switch >= LIKELY && pairs.length === 0 ? [{ target: thing, actors: [] }] : [];
  });
  const prohibitions = standingRules(context).filter(({ rule }) => rule?.kind !== 'choice');
  return permit(prohibitions, [...flows, ...things]);
}
