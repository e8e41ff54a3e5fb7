import { type Frame, slotAfter } from '../grammar/frame';
import { is } from '../grammar/terms';
import { pathsThing, type Thing } from '../names/thing';
import { codeIn, type Context, otherComponents } from './context';
import { type Draft, mustBeAsync } from './drafts';

const SERVICES = /^(?:micro|backend )?services?$/i;

interface Ends {
  from: Thing[];
  to: Thing[];
  bothWays: boolean;
}

/** "API to worker goes via the queue", "no HTTP between them", "orders must not call shipping synchronously". */
export function readAsync(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  const isDenied = frame.has('not', 'nobody', 'banned', 'avoid');
  const bySync =
    frame.has('sync') &&
    (isDenied || frame.slots.some(({ marks, term }) => marks.has('over') && !marks.has('through') && is(term, 'sync')));
  const byQueue = goesByQueue(frame) && (!frame.negated || frame.has('except'));
  if (!byQueue && !bySync) return undefined;
  if (bySync && !byQueue && namesAnotherProtocol(frame, context, sentence)) return [];
  const isDescription =
    frame.verb?.form === 'ing' || (frame.verb?.form === 'ed' && !frame.passive && !frame.has('must'));
  if (
    !frame.has('must') &&
    !context.cues.has('standing') &&
    !frame.leads('helper') &&
    (isDescription || (context.cues.has('trouble') && frame.verb?.form === 's' && bySync))
  )
    return [];
  const ends = endsOf(frame, context) ?? earlierEnds(frame, context, sentence);
  return ends?.from.flatMap((from, at) =>
    ends.to
      .filter(({ key }, index) => (ends.from === ends.to ? index > at || ends.to.length === 1 : key !== from.key))
      .map((to) => mustBeAsync(from, to, ends.bothWays)),
  );
}

function goesByQueue(frame: Frame): boolean {
  const isQueue = frame.slots.some(({ marks, things, term }) => {
    const isChannel =
      things.some(({ category, sort }) => category === 'queue' || category === 'job-queue' || sort === 'topic') ||
      is(term, 'topicNoun');
    return (
      isChannel &&
      !marks.has('not') &&
      (['through', 'on', 'with', 'from', 'only', 'be'] as const).some((tag) => marks.has(tag))
    );
  });
  return isQueue || (frame.has('async') && !frame.clause.terms.some(({ word }) => word === 'await'));
}

/** "gRPC, never HTTP" picks one synchronous protocol over another. */
function namesAnotherProtocol(frame: Frame, { earlier }: Context, sentence: number): boolean {
  const frames = [frame, ...earlier.filter((said) => said.sentence === sentence).map((said) => said.frame)];
  return frames.some(
    ({ slots, negated }) =>
      !negated &&
      slots.some(
        ({ term, marks }) => is(term, 'sync') && term.word !== 'sync' && marks.has('through') && !marks.has('not'),
      ) &&
      !frame.has('banned'),
  );
}

function endsOf(frame: Frame, context: Context): Ends | undefined {
  const slots = frame.slots.filter(
    (slot) => codeIn(slot).some(isRunning) && !slot.marks.has('through') && !is(slot.term, 'topicNoun'),
  );
  const [first, second] = slots;
  if (!first) return undefined;
  const all = slots.flatMap(codeIn);
  const isMutual =
    frame.has('eachOther') ||
    slotAfter(frame, 'between') ||
    frame.clause.terms.some(({ word }) => word.startsWith('<') || word === '↔');
  if (
    isMutual ||
    (!second && all.length > 1 && !frame.slots.some(({ afterVerb, bare }) => afterVerb && bare && !frame.has('async')))
  ) {
    const members = all.map((thing) => asGroup(thing, context));
    return members.length > 1 || !members[0]?.node
      ? { from: members, to: members, bothWays: members.length > 1 }
      : undefined;
  }
  const isCalled = frame.passive
    ? !first.afterVerb
    : first.afterVerb && (frame.has('nobody') || (!frame.leads('we') && frame.negated && first.bare));
  if (!second)
    return isCalled && frame.has('only', 'nobody', 'must', 'all') && all[0]?.node
      ? { from: [everyoneBut(all, context)], to: all, bothWays: false }
      : undefined;
  const isReversed =
    (second.marks.has('from') && !first.marks.has('from') && !is(frame.verb, 'call', 'read')) ||
    (second.marks.has('from') && (first.afterVerb || frame.passive));
  const [from, to] =
    isReversed || (is(frame.verb, 'other', 'consume') && second.marks.has('on')) ? [second, first] : [first, second];
  return {
    from: codeIn(from),
    to: codeIn(to),
    bothWays: /^(?:communicat|interact|integrat)/.test(frame.verb?.word ?? ''),
  };
}

function everyoneBut(things: Thing[], context: Context): Thing {
  return pathsThing(
    otherComponents(things, context).flatMap(({ part }) => part.paths ?? []),
    'every other part',
    'others',
  );
}

function isRunning({ node, partLike, part }: Thing): boolean {
  return Boolean(node ?? partLike ?? part.paths);
}

/** Where they call each other, "the services" are the components and not the service layer. */
export function asGroup(thing: Thing, { names }: Context): Thing {
  const services = names.components.filter(({ tier }) => tier === 'service' || tier === 'worker' || tier === 'api');
  const isAllServices = !thing.node && SERVICES.test(thing.part.label) && services.length > 1;
  return isAllServices
    ? pathsThing(
        services.flatMap(({ paths }) => paths),
        'microservices',
        'services',
      )
    : thing;
}

/** "…, never over HTTP" and "that has to be async" lean on the pair that was named just before. */
function earlierEnds(frame: Frame, context: Context, sentence: number): Ends | undefined {
  const own = frame.slots.filter(({ term }) => term.things).flatMap(codeIn);
  const isAboutAnything = frame.slots.some(
    ({ term, bare, things }) =>
      bare && things[0]?.sort === 'unknown' && !is(term, 'sync', 'payloadNoun', 'topicNoun', 'async'),
  );
  if (isAboutAnything || (frame.has('be') && !frame.has('async', 'sync'))) return undefined;
  for (const said of context.earlier.slice(0, 4)) {
    const ends = sentence - said.sentence <= 1 ? endsOf(said.frame, context) : undefined;
    if (ends && own.every(({ key }) => [...ends.from, ...ends.to].some((end) => end.key === key))) return ends;
  }
  return undefined;
}
