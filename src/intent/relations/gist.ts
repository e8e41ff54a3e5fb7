import { uniqueBy } from '../../model/collections';
import type { Frame } from '../grammar/frame';
import { is } from '../grammar/terms';
import type { Tag } from '../lexicon/look-up';
import { isKnown, type Thing } from '../names/thing';
import { codeIn, type Context, recently } from './context';
import { type Access, type Draft, layers, mustBeAsync, noCycles } from './drafts';
import { owned } from './flows/ownership';

/** A sentence as a bag of evidence, with no regard to its grammar. */
interface Gist {
  frames: readonly Frame[];
  /** The project's own parts that it names, in order, and everything else that it names. */
  parts: Thing[];
  others: Thing[];
  has(...tags: Tag[]): boolean;
}

/**
 * The last resort, for a sentence whose clauses gave no rule. It asks only which things are named and which telling
 * words are there, so each reader wants evidence that a sentence with another meaning is unlikely to have.
 */
export function readGist(frames: readonly Frame[], context: Context): Draft[] {
  if (!frames.length || frames.some((frame) => frame.cued('trouble') && !frame.has('must', 'banned'))) return [];
  const named = uniqueBy(
    frames.flatMap(({ slots }) => slots.flatMap(({ things }) => things)).filter(isKnown),
    ({ key }) => key,
  );
  const gist: Gist = {
    frames,
    parts: named.filter(({ sort }) => sort === 'code'),
    others: named.filter(({ sort }) => sort !== 'code'),
    has: (...tags) => frames.some((frame) => frame.has(...tags)),
  };
  return cycles(gist) ?? layerList(gist) ?? onlyEvents(gist) ?? soleUser(gist, context) ?? [];
}

/** "Circular imports get a PR rejected." */
function cycles({ has, frames }: Gist): Draft[] | undefined {
  const isAboutImports = frames.some((frame) => frame.has('cycle') && frame.has('import', 'layered'));
  const isRefused =
    has('banned', 'avoid', 'disfavour', 'nobody') ||
    frames.some((frame) => frame.negated && frame.has('allow', 'refusing'));
  return isAboutImports && isRefused ? [noCycles(false)] : undefined;
}

/** "The layers, top to bottom, are routers, services, repositories", "handlers sit above services". */
function layerList({ frames, has }: Gist): Draft[] | undefined {
  const chain = uniqueBy(
    frames.flatMap(({ slots }) => slots.flatMap(codeIn)),
    ({ key }) => key,
  ).filter(({ node }) => node?.kind !== 'component');
  const isList =
    frames.some(({ slots }) => slots.some((slot) => codeIn(slot).length > 2)) ||
    frames.some(({ opener }) => opener?.word === 'then');
  const isOrdered =
    (isList && chain.length > 2 && has('layered')) ||
    (chain.length > 1 && has('above', 'below') && has('stay', 'be', 'layered'));
  if (!isOrdered) return undefined;
  const isBottomFirst = has('bottomFirst') || (!isList && !has('above'));
  return [layers(isBottomFirst ? chain.toReversed() : chain)];
}

/** "When tracking has news for customs, it should publish an event rather than call it." */
function onlyEvents({ frames, parts, has }: Gist): Draft[] | undefined {
  const components = parts.filter(({ node }) => node?.kind === 'component');
  const speaksOfEvents = (frame: Frame): boolean =>
    !frame.negated &&
    !frame.has('drop') &&
    (frame.has('async', 'publish', 'topicNoun') || frame.slots.some(({ things }) => things[0]?.category === 'queue'));
  const refusesCalls = (frame: Frame): boolean =>
    frame.has('call', 'sync') &&
    (frame.has('not', 'over') || is(frame.opener, 'over')) &&
    (frame.object?.things.every(isKnown) ?? true);
  const eventsAt = frames.findIndex(speaksOfEvents);
  if (components.length !== 2 || eventsAt < 0 || has('was') || !frames.some(refusesCalls)) return undefined;
  // The one who speaks is the last that was named as a subject; "it" could be either.
  const subjects = frames
    .slice(0, eventsAt + 1)
    .flatMap(({ slots }) => codeIn(slots.find((slot) => slot.bare && !slot.afterVerb && !slot.isPronoun)));
  const from = components.find(({ key }) => key === subjects.at(-1)?.key) ?? components[0];
  const to = components.find((other) => other !== from);
  return from && to ? [mustBeAsync(from, to, false)] : undefined;
}

/** "If it involves boto3 it lives in the adapters, nowhere else", "that topic has exactly one producer, booking". */
function soleUser({ frames, parts, others, has }: Gist, context: Context): Draft[] | undefined {
  const isExclusive = frames.some(
    (frame) => frame.has('sole') || (frame.has('else') && frame.has('not', 'nobody', 'banned')),
  );
  if (!isExclusive || has('public', 'expose')) return undefined;
  const before = recently(context, 1)
    .flatMap(({ frame }) => frame.slots.flatMap(({ things }) => things))
    .filter(isKnown);
  const owners = uniqueBy(
    (parts.some(isSpecific) ? parts : before.filter(({ sort }) => sort === 'code')).filter(isSpecific),
    ({ key }) => key,
  );
  const things = others.length ? others : before.filter(({ sort }) => sort !== 'code');
  const [thing] = things;
  if (owners.length !== 1 || !thing || things.some(({ sort }) => sort !== thing.sort) || thing.sort === 'category')
    return undefined;
  return owned(things, owners, accessIn(thing, has));
}

function isSpecific({ part }: Thing): boolean {
  return !/^(?:micro)?services?$/.test(part.label);
}

function accessIn({ sort }: Thing, has: Gist['has']): Access {
  if (sort === 'topic') return has('consume') && !has('publish') ? 'consume' : undefined;
  return sort === 'table' && has('write') && !has('read', 'call') ? 'write' : undefined;
}
