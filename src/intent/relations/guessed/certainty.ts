import type { PairVerdict, SingleVerdict } from '../../gist/guess';
import type { Cue } from '../../lexicon/look-up';
import type { Context } from '../context';
import type { Passage } from './passage';

type Verdict = SingleVerdict | PairVerdict;

/** A rule is guessed only at these odds. To let one go takes less, since a false warning is the worse mistake. */
export const SURE = 0.8;
export const LIKELY = 0.6;

/** However sure the classifier is, the passage needs a word with one of these tags or cues. */
const EVIDENCE: Partial<Record<Verdict, string>> = {
  refuse: 'not nobody banned out outOf avoid disfavour drop except retracting chosen choose on',
  private: 'private public expose',
  listens: 'async sync topicNoun publish through',
  forbid: 'not nobody banned avoid disfavour outOf over independent layered',
  own: 'must only sole else except nobody own confine through private conditional all',
  async: 'async sync topicNoun publish consume through',
  only: 'only sole else except all everywhere',
};

/** The verdict that is sure and has evidence, if there is one. */
export function sureVerdict<V extends Verdict>(odds: Record<V, number>, passage: Passage): V | undefined {
  return (Object.keys(odds) as V[]).find(
    (verdict) => odds[verdict] >= SURE && passage.has(...(EVIDENCE[verdict]?.split(' ') ?? [])),
  );
}

const ERRAND_CUES: Cue[] = ['trouble', 'mending'];

/** Bug reports and talk of tests are full of "never" and "only". */
export function isAboutAnErrand({ has }: Passage, { cues, isSideWork }: Context): boolean {
  return (isSideWork || ERRAND_CUES.some((cue) => cues.has(cue))) && !has('must', 'banned', 'standing');
}
