import { type Frame, marked } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import type { Tag } from '../../lexicon/look-up';
import { isKnown, type Thing } from '../../names/thing';
import { codeIn, type Context, isInUse, knownIn, recently } from '../context';
import { ban, type Draft, layers, noFlow, onlyTo, pairs } from '../drafts';
import { forbid } from './forbidden';
import { isFlowClause, linkOf } from './link';
import { owned } from './ownership';

/** Clauses that make a rule together with what was said just before: "…and nobody else", "never the other way round". */
export function readEllipsis(frame: Frame, context: Context): Draft[] | undefined {
  const recent = recently(context, 1);
  const [previous] = recent;
  if (!previous || previous.clause.stance === 'premise') return undefined;
  const stated = recent.filter((said) => said.stated).map((said) => said.frame);
  const detour = stated[0] && (readDetour(frame, stated[0]) ?? readDetour(stated[0], frame));
  if (detour) return detour;

  const named = frame.slots.filter(
    ({ isPronoun, things }) => (!isPronoun || isFlowClause(frame)) && things.some(isKnown),
  );
  const isDenial = frame.has('not', 'nobody', 'banned', 'avoid', 'disfavour') || frame.says('but not');
  if (!isDenial)
    return previous.stated && !frame.verb && named.length === 1 ? readOnlyThem(frame, previous.frame) : undefined;
  if (is(frame.verb, 'bypass') && !knownIn(frame.object).length) return readNoSkipping(stated);
  if (named.length) return undefined;
  if (frame.has('disfavour')) return readRefusal(frame, previous.frame, context);
  if (frame.has('reverse')) return readReversal(stated);
  if (frame.says('shortcut', 'shortcuts')) return readNoSkipping(stated);
  if (frame.has('else') && !frame.verb)
    return previous.stated && !frame.has('public') ? readNobodyElse(frame, previous.frame) : undefined;
  return readRefusal(frame, previous.frame, context);
}

/** "Don't call Stripe directly" and "go through billing", in either order. */
function readDetour(refusal: Frame, advice: Frame): Draft[] | undefined {
  if (!refusal.negated || !refusal.has('directly') || !isFlowClause(refusal) || advice.negated || advice.subject)
    return undefined;
  const { actor, targets } = linkOf(refusal);
  const way =
    advice.slotAfter('through') ?? (is(advice.verb, 'use') ? (advice.slotAfter('in') ?? advice.object) : undefined);
  return actor
    ? undefined
    : owned(
        targets.filter(({ sort }) => sort !== 'code'),
        codeIn(way),
      );
}

/** "…, just billing", "…but only in billing". */
function readOnlyThem(frame: Frame, previous: Frame): Draft[] | undefined {
  if (frame.has('be') || !(frame.has('only') || frame.terms[0]?.word === 'just')) return undefined;
  const [slot] = frame.slots;
  const owners = codeIn(slot);
  if (!isFlowClause(previous)) {
    const held = knownIn(previous.slots[0]);
    // "Twilio: notifier only."
    const isHeading =
      is(frame.opener, 'colon', 'pause') && hasOnlyNouns(previous) && held.every(({ sort }) => sort !== 'code');
    return isHeading || (marked(slot, 'in') && previous.has('fine')) ? owned(held, owners) : undefined;
  }
  const { targets, access, cargo, actor } = linkOf(previous);
  const isAboutWho = !actor || codeIn(actor).some(({ key }) => key === owners[0]?.key);
  // "Don't change the gateway, only billing" is about what to edit.
  const isEdit = access === 'write' && targets.some(({ sort }) => sort === 'code');
  return cargo || isEdit || !isAboutWho ? undefined : owned(targets, owners, access);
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
  const limitsTargets =
    frame.says('nothing') && frame.terms.at(-1)?.word === 'else' && targets.some(({ sort }) => sort === 'code');
  if (limitsTargets && actor?.bare) return codeIn(actor).map((from) => onlyTo(from, targets));
  return cargo ? undefined : owned(targets, codeIn(actor), access);
}

/** "The worker called the API. That must never happen again", "DynamoDB? No way". */
function readRefusal(frame: Frame, previous: Frame, context: Context): Draft[] | undefined {
  const refusesThat =
    (frame.has('pointer') ||
      (frame.has('pronoun') && previous.verb?.form === 'ing' && frame.terms[0]?.word === 'do')) &&
    frame.slots.every(({ isPronoun }) => isPronoun) &&
    (frame.verb ? frame.says('happen') : frame.has('banned', 'helper'));
  if (refusesThat && isFlowClause(previous) && !previous.negated) {
    const { actor, targets, cargo } = linkOf(previous);
    return cargo || previous.cued('manner') || previous.has('sync')
      ? undefined
      : forbid(codeIn(actor), targets, previous, context);
  }
  if (frame.slots.length || !hasOnlyNouns(previous) || !hasOnlyNouns(frame, 'not', 'banned', 'disfavour'))
    return undefined;
  return knownIn(previous.slots[0]).flatMap((thing) =>
    thing.sort === 'tech' && !isInUse(thing, context) ? ban(thing) : [],
  );
}

function hasOnlyNouns({ terms }: Frame, ...besides: Tag[]): boolean {
  return terms.every((term) => term.things ?? is(term, 'filler', 'everywhere', ...besides));
}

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
