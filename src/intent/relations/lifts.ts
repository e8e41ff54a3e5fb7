import { rivalsOf } from '../../catalog/lookup';
import type { Atom } from '../../model/atom';
import { atomKey } from '../../model/atom-line';
import { squash } from '../../model/text';
import type { Part, Rule } from '../../model/rule';
import type { Frame } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isSame } from '../names/is-same';
import type { Thing } from '../names/thing';
import { codeIn, type Context } from './context';
import { type Draft, noFlow, onlyThrough, pairs } from './drafts';
import { isFlowClause, linkOf } from './flows/link';
import { readRetraction } from './retractions';

/** Rules that the user took back, and what is left of them. */
export interface Lift {
  keys: string[];
  remains: Draft[];
  /** The clause does nothing but take them back. */
  retracts?: boolean;
}

/** "Drop that rule", "forget what I said about Redis", "the web app can call the catalog now". */
export function readLift(frame: Frame, context: Context, latest: readonly Atom[]): Lift | undefined {
  const rules = context.atoms.filter(({ kind, proposed }) => !proposed && kind !== '!');
  const retracted = readRetraction(frame, context, rules, latest);
  if (retracted) return { keys: retracted.map(atomKey), remains: [], retracts: true };
  const things = frame.slots.flatMap((slot) => slot.things);
  if (
    frame.has('not', 'nobody', 'banned', 'only', 'avoid') ||
    !(isPermission(frame) || isContraryOrder(frame, context))
  )
    return undefined;
  const link = linkOf(frame);
  const actors = isFlowClause(frame) ? codeIn(link.actor) : frame.slots.filter(({ bare }) => !bare).flatMap(codeIn);
  const targets = isFlowClause(frame)
    ? ((link.target ?? frame.subject)?.things ?? [])
    : things.filter((thing) => !actors.includes(thing));
  if (link.cargo || frame.slots.some(({ marks, things: via }) => marks.has('through') && via.some(({ node }) => node)))
    return undefined;
  const lifts = rules
    .filter(({ rule }) => rule?.kind !== 'choice' || isPermission(frame))
    .flatMap((atom) => targets.flatMap((target) => permit(atom, target, actors, frame) ?? []));
  return lifts.length
    ? { keys: lifts.flatMap(({ keys }) => keys), remains: lifts.flatMap(({ remains }) => remains) }
    : undefined;
}

function isPermission(frame: Frame): boolean {
  const isAllowed =
    frame.has('fine', 'may', 'allow') &&
    frame.terms.some((term, at) => is(term, 'may', 'allow') || (is(term, 'fine') && at > 0));
  const isRequest = frame.terms[0]?.word === 'can';
  return isAllowed && !isRequest;
}

/** Asking outright for what a rule forbids reverses the rule: "have the web app call the catalog directly". */
function isContraryOrder(frame: Frame, context: Context): boolean {
  const isOrder = frame.verb?.form === 'plain' && (frame.leads('must', 'light', 'helper') || !frame.subject);
  const isOutright = frame.has('directly', 'sync', 'expose') || frame.terms.some(({ word }) => word === 'after all');
  const takesUp = is(frame.verb, 'use', 'adopt') && frame.object?.things.every(({ sort }) => sort === 'tech');
  return (
    isOrder &&
    !context.isSideWork &&
    !frame.has('async') &&
    Boolean((isOutright && !is(frame.verb, 'drop', 'replace', 'other')) || takesUp)
  );
}

function asThing(part: Part, key = squash(part.nodeId ?? part.label)): Thing {
  return { sort: 'code', key, part };
}

/** What becomes of one rule when `actors` (or anyone, if there are none) may use `target`. */
function permit(atom: Atom, target: Thing, actors: Thing[], frame: Frame): Lift | undefined {
  const lifted = (...remains: Draft[]): Lift => ({ keys: [atomKey(atom)], remains });
  const isActor = (part: Part): boolean => actors.some((actor) => isSame(part, actor));
  const amended = (rule: Rule, added: Thing[]): Lift =>
    lifted({ ...atom, value: [atom.value, ...added.map(({ key }) => key)].join(','), rule });
  const { rule } = atom;
  switch (rule?.kind) {
    case 'ban': {
      if (!isSame(rule.what, target) || (rule.scope && actors.length && !isActor(rule.scope))) return undefined;
      const techs = rule.what.techs?.filter((id) => !target.part.techs?.includes(id)) ?? [];
      if (techs.length) return lifted({ ...atom, rule: { ...rule, what: { ...rule.what, techs } } });
      return actors.length && !rule.scope ? lifted(onlyThrough(asThing(rule.what, atom.value), actors)) : lifted();
    }
    case 'choice':
      return rivalsOf(rule.tech).some(({ id }) => id === target.tech?.id)
        ? lifted({ ...atom, rule: undefined })
        : undefined;
    case 'no-flow':
      return (isActor(rule.from) || frame.subject?.things.length === 0) && isSame(rule.to, target)
        ? lifted()
        : undefined;
    case 'async': {
      const ends = [[rule.from, rule.to], ...(rule.bothWays ? [[rule.to, rule.from]] : [])] as [Part, Part][];
      return !frame.has('async') && ends.some(([from, to]) => isActor(from) && isSame(to, target))
        ? lifted()
        : undefined;
    }
    case 'only-to':
      return isActor(rule.from) && !rule.allowed.some((part) => isSame(part, target))
        ? amended({ ...rule, allowed: [...rule.allowed, target.part] }, [target])
        : undefined;
    case 'only-through': {
      if (
        !isSame(rule.what, target) ||
        (rule.access && linkOf(frame).access !== rule.access && is(frame.verb, 'read', 'consume', 'publish', 'call'))
      )
        return undefined;
      if (rule.scope && isActor(rule.scope)) return lifted();
      if (!actors.length) return frame.has('all', 'everywhere') ? lifted() : undefined;
      if (!rule.access && is(frame.verb, 'read') && target.sort === 'table')
        return lifted(
          onlyThrough(
            asThing(rule.what, atom.subject),
            rule.owners.map((part) => asThing(part)),
            'write',
          ),
        );
      const newcomers = actors.filter((actor) => !rule.owners.some((owner) => isSame(owner, actor)));
      return newcomers.length
        ? amended({ ...rule, owners: [...rule.owners, ...newcomers.map(({ part }) => part)] }, newcomers)
        : undefined;
    }
    case 'layers': {
      const order = rule.layers.map((part, at) => asThing(part, atom.subject.split('>')[at]));
      const upward = order.flatMap((lower, at) => pairs([lower], order.slice(0, at), (from, to) => ({ from, to })));
      const kept = upward.filter(({ from, to }) => !(isActor(from.part) && isSame(to.part, target)));
      return kept.length < upward.length ? lifted(...kept.map(({ from, to }) => noFlow(from, to))) : undefined;
    }
    case 'private':
      return frame.has('public', 'expose') && isSame(rule.what, target) ? lifted() : undefined;
    default:
      return undefined;
  }
}
