import { type Frame, objectOf, slotAfter, subjectOf } from '../grammar/frame';
import { is } from '../grammar/terms';
import type { DesignNode } from '../../model/design';
import { nodeThing, type Thing } from '../names/thing';
import { asGroup } from './async';
import { codeIn, type Context, focusOf, knownIn } from './context';
import { type Draft, layers, noCycles, noFlow, pairs } from './drafts';
import { forbid, isFlowClause } from './flows';

const BETWEEN_PARTS = /^(?:modules|packages|folders|services|components|layers|apps|features|parts|projects)$/;

/** "No circular imports", "the package graph must stay acyclic". */
export function readCycles(frame: Frame, context: Context): Draft[] | undefined {
  const isDenied =
    frame.has('cycle') &&
    (frame.has('not', 'nobody', 'banned', 'avoid') || frame.clause.terms.some(({ word }) => word.startsWith('free')));
  if (!isDenied && !frame.has('acyclic')) return undefined;
  const words = frame.clause.terms.flatMap(({ word }) => word.split(' '));
  const isAboutCode =
    words.some((word) => /^(?:import|depend|deps?$|circular$|graph)/.test(word) || BETWEEN_PARTS.test(word)) ||
    frame.slots.every((slot) => codeIn(slot).length);
  const isFinding =
    frame.has('be', 'was') && !frame.has('must', 'banned', 'acyclic', 'helper') && !context.cues.has('standing');
  if (!isAboutCode || isFinding) return [];
  const scopes = frame.slots
    .filter(({ term, marks }) => !BETWEEN_PARTS.test(term.word) && !marks.has('between') && !is(term, 'cycle'))
    .flatMap(codeIn);
  const betweenParts = frame.has('between') || words.some((word) => BETWEEN_PARTS.test(word));
  return (scopes.length ? scopes : [undefined]).map((scope) => noCycles(betweenParts, scope));
}

/** "routes -> db -> domain", "billing and orders don't import each other". */
export function readLayers(frame: Frame, context: Context): Draft[] | undefined {
  return readChain(frame, context) ?? readIndependence(frame, context);
}

function readChain(frame: Frame, context: Context): Draft[] | undefined {
  const links = frame.slots.filter(({ marks }, at) => isArrow(marks) || isArrow(frame.slots[at + 1]?.marks));
  const [first, second, third] = links;
  if (!first || !second || frame.clause.terms.some(({ word }) => word.startsWith('<'))) return undefined;
  if (!third && frame.has('not', 'banned', 'avoid')) {
    return pairs(codeIn(first), knownIn(second), (from, to) => forbid(from, to, frame, undefined, context));
  }
  const chain = links
    .flatMap(({ things }) => things.slice(0, 1).map((thing) => thing.asCode ?? thing))
    .filter(({ sort }) => sort === 'code');
  return context.isAboutLayers && chain.length > 1 ? [layers(chain)] : undefined;
}

function isArrow(marks: Set<string> | undefined): boolean {
  return Boolean(marks?.has('arrow') || (marks?.has('over') && !marks.has('through') && marks.size === 1));
}

function readIndependence(frame: Frame, context: Context): Draft[] | undefined {
  const subjects = codeIn(subjectOf(frame) ?? objectOf(frame));
  const isMutual = frame.has('eachOther') && (frame.negated || frame.has('independent'));
  if (isMutual) {
    const members = subjects.map((thing) => asGroup(thing, context));
    const [group, second] = members;
    if (group && !second) return group.node ? [] : [noFlow(group, group)];
    return frame.slots.some(({ afterVerb, bare }) => afterVerb && bare && isFlowClause(frame))
      ? []
      : pairs(members, members, noFlow);
  }
  const at = frame.clause.terms.findIndex((term) => is(term, 'independent'));
  if (at < 0 || frame.negated || !(frame.has('must', 'keep', 'stay') || context.cues.has('standing'))) return undefined;
  const isAfter = ({ term }: { term: Frame['clause']['terms'][number] }): boolean =>
    frame.clause.terms.indexOf(term) > at;
  const [holder, ...others] = frame.slots;
  const shunned = knownIn(others.find(isAfter) ?? others.at(-1)).map((thing) => thing.asCode ?? thing);
  return pairs(codeIn(holder), shunned, (from, to) => forbid(from, to, frame, undefined, context));
}

/** "Controllers go through services, never straight to the repositories"; "the catalog is off limits to the web app". */
export function readShortcut(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  const forbidAll = (from: Thing[], to: Thing[]): Draft[] | undefined =>
    from.length && to.length ? pairs(from, to, (a, b) => forbid(a, b, frame, undefined, context)) : undefined;
  const [first, second] = frame.slots;
  if (frame.has('banned') && !frame.verb && first?.bare && second && !second.marks.has('between'))
    return forbidAll(codeIn(second), knownIn(first));
  if (
    !frame.verb &&
    frame.has('not') &&
    !frame.has('be') &&
    first &&
    (frame.has('directly') || first.marks.has('to'))
  ) {
    return second
      ? second.marks.has('to')
        ? forbidAll(codeIn(first), knownIn(second))
        : forbidAll(codeIn(second), knownIn(first))
      : forbidAll(focusOf(context, sentence, 1), knownIn(first));
  }
  if (is(frame.verb, 'bypass') && frame.negated)
    return forbidAll(
      codeIn(subjectOf(frame) ?? slotAfter(frame, 'from', 'in')),
      codeIn(objectOf(frame)).flatMap((middle) => behind(middle, context)),
    );
  const through = slotAfter(frame, 'through');
  if (!is(frame.verb, 'stay') || !through || frame.negated || !codeIn(through).length || !first?.bare) return undefined;
  const goal = frame.slots.find((slot) => slot !== first && slot !== through && knownIn(slot).length);
  return forbidAll(codeIn(first), knownIn(goal));
}

/** What a caller would reach by going around this part. */
function behind(middle: Thing, { names }: Context): Thing[] {
  if (!middle.node) return /service/i.test(middle.part.label) ? names.find('repository').slice(0, 1) : [];
  const { nodes, connections } = names.vocabulary;
  const isCalled = ({ id }: DesignNode): boolean =>
    connections.some(({ fromId, toId }) => fromId === middle.node?.id && toId === id);
  return nodes.filter(isCalled).map((node) => nodeThing(node, node.name));
}
