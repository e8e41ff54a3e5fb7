import { techById } from '../../../catalog/lookup';
import type { Atom } from '../../../model/atom';
import type { Frame } from '../../grammar/frame';
import { isKnown } from '../../names/thing';
import type { Context } from '../context';
import type { Lift } from './permit';

/** "Flip that", "sorry, other way round": the loser of the choice that was just made wins. */
export function readSwap(frame: Frame, context: Context, latest: readonly Atom[]): Lift | undefined {
  const namesNothing = frame.slots.every(({ isPronoun, things }) => isPronoun || !things.some(isKnown));
  if (!frame.cued('swapping') || frame.has('not') || !namesNothing || !context.followsRule) return undefined;
  const decision = latest.find(({ rule }) => rule?.kind === 'choice');
  const [winner, loser = ''] = decision?.value.split('>') ?? [];
  if (decision?.rule?.kind !== 'choice' || !techById(loser)) return undefined;
  const { kind, subject, facet, rule } = decision;
  const swapped = { kind, subject, facet, value: `${loser}>${winner}`, rule: { ...rule, tech: loser } };
  return { keys: [], remains: [swapped], retracts: true };
}
