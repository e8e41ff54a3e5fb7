import { FLOW_VERBS, type Frame, slotAfter } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { areConnected, codeIn, type Context, focusOf, knownIn, otherComponents } from './context';
import { type Access, ban, type Draft, noAccess, noFlow, onlyTo, pairs } from './drafts';
import { actorsOf, type Link, linkOf } from './link';

export function isFlowClause(frame: Frame): boolean {
  return is(frame.verb, ...FLOW_VERBS) || (is(frame.verb, 'stay', 'light') && frame.has('directly'));
}

/** "The web app never calls the catalog", "it only talks to the API", "it reaches the catalog through the API". */
export function readFlow(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  if (!isFlowClause(frame) || frame.cued('manner')) return undefined;
  if (frame.verb?.word === 'know' && frame.leads('we')) return [];
  const link = linkOf(frame);
  const actors = link.actor ? actorsOf(link, frame) : impliedActors(frame, context, sentence);
  if (!actors.length || link.cargo || link.rest.some(narrowsMeaning)) return undefined;
  const isMeans = frame.leads('from') && !link.actor;
  if (isMeans) return undefined;
  const denied =
    frame.negated ||
    frame.has('banned') ||
    (Boolean(link.target?.marks.has('not')) && !frame.negated) ||
    Boolean(link.actor?.afterVerb && link.actor.marks.has('not'));
  const through = slotAfter(frame, 'through');
  const exception = slotAfter(frame, 'except');
  if (denied && isComplaint(frame, actors, link, context)) return [];
  if (!link.targets.length) return readIsolation(frame, actors, link, denied);
  if (through && !frame.has('except') && codeIn(through).length) {
    return denied || through.marks.has('not') ? [] : pairs(actors, link.targets, noFlow);
  }
  if (denied) {
    if (exception && !exception.marks.has('through')) return [];
    const scope = link.rest.find(({ marks }) => marks.has('in') || marks.has('from'));
    if (scope && link.actor?.bare && !codeIn(scope).length) return [];
    return pairs(codeIn(scope).length ? codeIn(scope) : actors, link.targets, (from, to) =>
      forbid(from, to, frame, link.access, context),
    );
  }
  const isExclusive = link.target?.marks.has('only') || (frame.leads('only') && !link.actor?.marks.has('only'));
  const isOwnCode = is(frame.verb, 'call') || link.targets.every(({ sort }) => sort === 'code');
  return isExclusive && isOwnCode && !through && !link.access
    ? actors.map((actor) => onlyTo(actor, link.targets))
    : undefined;
}

export function forbid(from: Thing, to: Thing, frame: Frame, access: Access, context: Context): Draft {
  if (access && to.sort !== 'code') return noAccess(from, to, access, otherComponents([from], context));
  const isTechnology = to.sort === 'tech' || (to.sort === 'category' && !to.node && to.category !== 'database');
  return isTechnology || (to.sort === 'resource' && to.tech && is(frame.verb, 'use'))
    ? ban(to, from)
    : noFlow(from, to);
}

/** A second predicate or a half sentence goes on about the same part: "…and never touches the database". */
function impliedActors(frame: Frame, context: Context, sentence: number): Thing[] {
  if (frame.leads('we', 'nobody') || (frame.has('everywhere') && frame.verb?.form === 'plain' && !frame.leads('must')))
    return [];
  const continues = frame.verb?.form === 's' || frame.leads('must', 'may') || frame.clause.terms[0]?.word === 'does';
  return focusOf(context, sentence, continues || frame.has('there') || frame.clause.terms[0]?.word === 'no' ? 1 : 0);
}

function narrowsMeaning({ bare, marks, things, afterVerb }: Link['rest'][number]): boolean {
  return afterVerb && (bare || marks.has('with')) && !things.some(isKnown) && !marks.has('to');
}

/** "The domain imports nothing", "the web app calls nothing but the API". */
function readIsolation(frame: Frame, actors: Thing[], link: Link, denied: boolean): Draft[] | undefined {
  const afterVerb = frame.clause.terms.slice(frame.clause.terms.indexOf(frame.verb as never) + 1);
  const saysNothing = afterVerb.some((term) =>
    denied ? is(term, 'all', 'else', 'except') : is(term, 'nobody') || (is(term, 'not') && frame.has('else')),
  );
  if (!saysNothing || link.target || !is(frame.verb, 'call', 'import')) return undefined;
  const exception = slotAfter(frame, 'except');
  const allowed = knownIn(exception).filter(({ key }) => !actors.some((actor) => actor.key === key));
  const isOwnFolder = exception?.things.every(({ key }) => actors.some((actor) => actor.key === key)) ?? true;
  return allowed.length || isOwnFolder ? actors.map((actor) => onlyTo(actor, allowed)) : [];
}

/** "The worker never connects to the queue" is a bug report when it is meant to. */
function isComplaint(frame: Frame, actors: Thing[], link: Link, context: Context): boolean {
  if (frame.verb?.form === 'ed' && !frame.passive && !frame.has('banned', 'must')) return true;
  const isOrder =
    frame.has('must', 'banned', 'avoid', 'allow', 'nobody') ||
    !link.actor?.bare ||
    frame.clause.terms.some(({ word }) => ORDERS.test(word));
  if (frame.clause.terms.some(({ word }) => word === 'will' || word === 'could') && context.cues.has('trouble'))
    return true;
  if (isOrder || context.cues.has('standing')) return false;
  const isMeantTo = actors.some((actor) => link.targets.some((target) => areConnected(actor, target, context)));
  return frame.verb?.form === 'ing' || context.cues.has('trouble') || (isMeantTo && !frame.has('directly'));
}

const ORDERS = /^(?:let|want|may|no|allowed to|permitted to|gets? to|please|want to see)$/;
