import type { Frame } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { codeIn, type Context, isInUse, knownIn } from './context';
import { ban, type Draft, layers, noFlow, onlyTo, pairs } from './drafts';
import { forbid, isFlowClause } from './flows';
import { linkOf } from './link';
import { owned } from './ownership';

/** Clauses that make a rule of what was said just before: "…and nobody else", "never the other way round". */
export function readEllipsis(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  const recent = context.earlier.filter((said) => sentence - said.sentence <= 1);
  const [previous] = recent;
  if (!previous) return undefined;
  const named = frame.slots.filter(({ term, things }) => term.things && things.some(isKnown));
  const isDenial = frame.has('not', 'nobody', 'banned', 'avoid') || frame.clause.terms[0]?.word === 'but not';
  if (!isDenial)
    return previous.stated && !frame.verb && named.length === 1 ? readOnlyThem(frame, previous.frame) : undefined;
  if (named.length) return undefined;
  const stated = recent.filter((said) => said.stated).map((said) => said.frame);
  if (frame.has('reverse')) return readReversal(stated);
  if (is(frame.verb, 'bypass')) return readNoSkipping(stated);
  if (frame.has('else') && !frame.verb)
    return previous.stated && !frame.has('public') ? readNobodyElse(frame, previous.frame) : undefined;
  return readRefusal(frame, previous.frame, context);
}

/** "…, just billing", "…and only the order service". */
function readOnlyThem(frame: Frame, previous: Frame): Draft[] | undefined {
  const isOnly = frame.has('only') || frame.clause.terms[0]?.word === 'just';
  if (!isOnly || frame.has('be') || !isFlowClause(previous)) return undefined;
  const { targets, access, cargo, actor } = linkOf(previous);
  const owners = codeIn(frame.slots[0]);
  const isAboutWho = !actor || codeIn(actor).some(({ key }) => key === owners[0]?.key);
  return cargo || !isAboutWho ? undefined : owned(targets, owners, access);
}

/** "Billing talks to Stripe. Nobody else does", "it calls the API and nothing else". */
function readNobodyElse(frame: Frame, previous: Frame): Draft[] | undefined {
  if (previous.negated) return undefined;
  if (!isFlowClause(previous)) {
    const [held, place] = previous.slots;
    return owned(
      knownIn(held).filter(({ sort }) => sort !== 'code'),
      codeIn(place),
    );
  }
  const { actor, targets, cargo, access } = linkOf(previous);
  const isAboutTargets =
    frame.clause.terms.at(-1)?.word === 'else' && frame.clause.terms.some(({ word }) => word === 'nothing');
  if (isAboutTargets && actor?.bare && targets.some(({ sort }) => sort === 'code'))
    return codeIn(actor).map((from) => onlyTo(from, targets));
  return cargo ? undefined : owned(targets, codeIn(actor), access);
}

/** "The worker called the API. That must never happen again", "DynamoDB? No way". */
function readRefusal(frame: Frame, previous: Frame, context: Context): Draft[] | undefined {
  const words = frame.clause.terms.map(({ word }) => word).join(' ');
  if (isFlowClause(previous) && !previous.negated && REFUSES_THAT.test(words)) {
    const { actor, targets, cargo, access } = linkOf(previous);
    if (cargo || previous.cued('manner') || previous.has('sync')) return undefined;
    return pairs(codeIn(actor), targets, (from, to) => forbid(from, to, previous, access, context));
  }
  const isBare = ({ clause }: Frame, ...allowed: Parameters<Frame['has']>): boolean =>
    clause.terms.every((term) => term.things ?? is(term, 'filler', 'everywhere', ...allowed));
  if (!isBare(previous) || !isBare(frame, 'not', 'banned') || frame.slots.length) return undefined;
  return knownIn(previous.slots[0])
    .filter((thing) => thing.sort === 'tech' && !isInUse(thing, context))
    .map((thing) => ban(thing));
}

const REFUSES_THAT =
  /\b(?:never|not) (?:\w+ )?(?:happen|do (?:that|this)|want (?:that|this))\b|^(?:that|this|which) is (?:not allowed|forbidden|banned)/;

/** The flows that were just described, in the order they were said. */
function stepsIn(frames: readonly Frame[]): [from: Thing[], to: Thing[]][] {
  return frames
    .filter((frame) => isFlowClause(frame) && !frame.negated)
    .map(linkOf)
    .map(({ actor, target }): [Thing[], Thing[]] => [codeIn(actor), codeIn(target)])
    .filter(([from, to]) => from.length && to.length)
    .reverse();
}

/** The parts in order, if each step starts where the last one ended. */
function chainIn(frames: readonly Frame[]): Thing[] {
  const arrows = frames.find((frame) => frame.has('arrow'));
  if (arrows) return arrows.slots.flatMap(codeIn);
  const steps = stepsIn(frames);
  const chain = [...(steps[0]?.[0] ?? []), ...steps.flatMap(([, to]) => to)];
  return chain.length === steps.length + 1 && steps.every(([[from]], at) => from?.key === chain[at]?.key) ? chain : [];
}

function readReversal(frames: readonly Frame[]): Draft[] {
  const chain = chainIn(frames);
  if (chain.length > 2 || frames.some((frame) => frame.has('arrow'))) return chain.length > 1 ? [layers(chain)] : [];
  return stepsIn(frames).flatMap(([from, to]) => pairs(to, from, noFlow));
}

function readNoSkipping(frames: readonly Frame[]): Draft[] {
  const chain = chainIn(frames);
  return chain.flatMap((from, at) => pairs([from], chain.slice(at + 2), noFlow));
}
