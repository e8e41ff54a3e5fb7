import type { PairVerdict, SingleVerdict } from '../../gist/guess';
import { asActor, type Thing } from '../../names/thing';
import type { Context } from '../context';
import { type Access, type Draft, keepPrivate, mustBeAsync, onlyTo } from '../drafts';
import { everyOtherPart } from '../flows/async';
import { forbidUse } from '../flows/forbidden';
import { owned } from '../flows/ownership';
import { canBeExposed } from '../shapes/privacy';
import { isAboutAnErrand, sureVerdict } from './certainty';
import type { Passage } from './passage';

const DEMANDS = 'must may banned avoid disfavour ordering standing outOf independent stay'.split(' ');
/** The members of a list get all but the same odds. */
const AS_GOOD = 0.01;

/** What the classifier takes the passage to say of the project's own parts: its best guess, and no runner-up. */
export function guessRule(passage: Passage, context: Context): Draft[] {
  if (isAboutAnErrand(passage, context) || passage.has('manner') || isReport(passage)) return [];
  const { singles, pairs } = passage.guesses;
  const ofPairs = pairs.flatMap(({ from, to, odds }) => {
    const verdict = sureVerdict(odds, passage);
    return verdict
      ? pairRule(verdict, asActor(from) ?? from, to, passage).map((draft) => ({ draft, odds: odds[verdict] }))
      : [];
  });
  const ofParts = singles.flatMap(({ thing, odds }) => {
    const verdict = sureVerdict(odds, passage);
    return verdict ? partRule(verdict, thing, context).map((draft) => ({ draft, odds: odds[verdict] })) : [];
  });
  const [best, ...others] = [...ofPairs, ...ofParts].sort((a, b) => b.odds - a.odds);
  if (!best) return [];
  const peers = others.filter(({ draft, odds }) => best.odds - odds < AS_GOOD && isListedWith(draft, best.draft));
  return [best, ...peers].map(({ draft }) => draft);
}

/** The same kind of rule with one end the same, and not the same two ends the other way round. */
function isListedWith(draft: Draft, best: Draft): boolean {
  const [from] = best.subject.split('>');
  const sharesEnd = draft.subject.split('>')[0] === from || (draft.kind === 'N' && draft.value === best.value);
  return draft.rule?.kind === best.rule?.kind && draft.rule?.kind !== 'async' && sharesEnd;
}

/** "That is not the design, it reads the table itself" tells of drift. */
function isReport({ has }: Passage): boolean {
  return has('straying') && !has('must', 'banned');
}

function pairRule(verdict: PairVerdict, from: Thing, to: Thing, passage: Passage): Draft[] {
  const isPart = to.sort === 'code';
  if (verdict === 'forbid') return isPlainStatement(passage) ? [] : [forbidUse(from, to)];
  if (verdict === 'own') return (!isPart && owned([to], [from], accessIn(passage, to))) || [];
  if (verdict === 'async' && isPart) return [mustBeAsync(from, to, false)];
  return verdict === 'only' && isPart ? [onlyTo(from, [to])] : [];
}

/** The grammar has seen to "it never calls that", and will have found it to be a complaint. */
function isPlainStatement({ said, has }: Passage): boolean {
  return said.every(({ frame }) => frame.verb && frame.subject) && !has(...DEMANDS);
}

/** "Only billing writes to it" and "it is read-only for the others" leave reading free. */
function accessIn({ has }: Passage, { sort }: Thing): Access {
  if (sort === 'topic') return has('consume') && !has('publish') ? 'consume' : undefined;
  return has('write', 'readOnly') ? 'write' : undefined;
}

function partRule(verdict: SingleVerdict, thing: Thing, context: Context): Draft[] {
  if (verdict === 'private' && canBeExposed(thing)) return [keepPrivate(thing)];
  const listens = verdict === 'listens' && thing.sort === 'code' && thing.node;
  return listens ? [mustBeAsync(everyOtherPart([thing], context), thing, false)] : [];
}
