import { rivalsOf } from '../../catalog/lookup';
import { categoryOfPurpose } from '../lexicon/purposes';
import type { Technology } from '../../catalog/technology';
import { slug } from '../../model/text';
import { type Frame, objectOf, type Slot, slotAfter, subjectOf } from '../grammar/frame';
import { is } from '../grammar/terms';
import { isKnown, type Thing } from '../names/thing';
import { banFor, isBannable, scopesIn } from './bans';
import { type Context, focusOf, isInUse } from './context';
import { ban, choice, type Draft, WHOLE_SYSTEM } from './drafts';
import { asPackage } from './packages';

interface Preference {
  chosen?: Slot;
  rejected?: Slot;
}

/** "Postgres rather than Mongo", "we've standardised on Stripe", "swap RabbitMQ for NATS", "ditch SendGrid". */
export function readChoice(frame: Frame, context: Context, sentence: number): Draft[] | undefined {
  if (frame.cued('manner')) return undefined;
  const borrowed = readBorrowedJob(frame);
  if (borrowed) return borrowed;
  const contrast = readContrast(frame, context, sentence);
  const { chosen, rejected } = contrast ?? (frame.negated ? {} : preferenceOf(frame, context));
  const techs = chosen?.things.flatMap((thing) => (isNamedTech(thing) && thing.tech) || []) ?? [];
  const losers =
    rejected?.things.flatMap((thing) =>
      isNamedTech(thing)
        ? thing
        : thing.sort === 'unknown' && techs.length
          ? (asPackage(rejected.term, thing, false) ?? [])
          : [],
    ) ?? [];
  if (!techs.length && !losers.length) return undefined;

  const setting = contrast ? (context.earlier[0]?.frame ?? frame) : frame;
  const place = setting.slots.find((slot) => slot !== chosen && slot !== rejected && isSetting(slot));
  const scopes = place ? scopesIn(place, is(setting.verb, 'use', 'choose')) : focusOf(context, sentence, 0);
  const purpose = scopes.length || (place && categoryOfPurpose(place.term.word)) ? undefined : place;
  if (purpose?.marks.has('in') && !is(setting.verb, 'stay')) return [];
  const isAlternative = (tech: Technology): boolean => techs.some((other) => rivalsOf(other.id).includes(tech));
  return (scopes.length ? scopes : [undefined]).flatMap((scope) => [
    ...losers.filter(isBannable).flatMap((loser) => (scope ? ban(loser, scope) : banFor(loser, purpose, context))),
    ...techs
      .filter((tech) => !isAlternative(tech))
      .flatMap((tech) => decide(tech, { scope, purpose, losers }, frame, context)),
  ]);
}

/** "Redis is our broker" rules out the brokers, not Redis's own rivals. */
function readBorrowedJob({ slots, verb, negated, has }: Frame): Draft[] | undefined {
  const [tech, job] = slots.map(({ things }) => things[0]);
  const isBorrowed =
    tech?.tech && job?.sort === 'category' && job.category === 'queue' && ['cache', 'store'].includes(tech.tech.role);
  if (!isBorrowed || verb || negated || !has('be')) return undefined;
  return [{ kind: 'D', subject: WHOLE_SYSTEM, facet: job.category, value: tech.key, rule: ban(job).rule }];
}

function isNamedTech({ sort, tech }: Thing): boolean {
  return tech !== undefined && (sort === 'tech' || sort === 'resource');
}

function isSetting({ things, marks }: Slot): boolean {
  return (
    things.length > 0 && !marks.has('between') && !things.some(isNamedTech) && !marks.has('over') && !marks.has('not')
  );
}

function preferenceOf(frame: Frame, context: Context): Preference {
  const { verb } = frame;
  const [subject, object] = [subjectOf(frame), objectOf(frame)];
  const techSlot = (...slots: (Slot | undefined)[]): Slot | undefined =>
    slots.find((slot) => slot?.things.some(isNamedTech));
  const over =
    frame.slots.find(({ marks }, at) => (marks.has('over') || marks.has('not')) && at > 0) ?? slotAfter(frame, 'over');
  const others = frame.slots.filter((slot) => slot !== over && !slot.marks.has('not'));
  const after = (...tags: Parameters<typeof slotAfter>[1][]): Slot | undefined =>
    techSlot(...others.filter(({ marks }) => tags.some((tag) => marks.has(tag))));
  const isTrueContrast =
    over &&
    (over.marks.has('over') || over.things.some(isNamedTech)) &&
    (!over.marks.has('through') || !verb || is(verb, 'choose', 'use', 'adopt'));
  const rejected = isTrueContrast ? over : undefined;
  if (is(verb, 'replace')) {
    const successor = slotAfter(frame, 'with', 'for', 'to', 'from');
    if (frame.passive) return { chosen: successor, rejected: subject };
    return successor
      ? { chosen: successor, rejected: object }
      : { chosen: techSlot(subject), rejected: techSlot(subject) && object };
  }
  if (is(verb, 'switch')) {
    const chosen = after('to', 'on') ?? (verb?.word === 'back to' ? object : undefined);
    return {
      chosen,
      rejected: rejected ?? after('from', 'outOf') ?? (chosen && chosen !== object ? techSlot(object) : undefined),
    };
  }
  if (verb?.word === 'done with' && subject && !frame.leads('we')) return { chosen: object };
  if (is(verb, 'drop'))
    return isChore(frame, context)
      ? {}
      : { chosen: after('favouring', 'for'), rejected: frame.passive ? subject : (object ?? after('to')) };
  if (isDescription(frame, context)) return {};
  if (is(verb, 'choose', 'use')) {
    const chosen = frame.passive
      ? subject
      : (object ?? after('on', 'with', 'to', 'for') ?? (frame.leads('be') ? techSlot(subject) : undefined));
    if (verb?.word.startsWith('prefer') && object) return { chosen, rejected: rejected ?? after('to') };
    return !rejected && isTool(chosen, frame) ? {} : { chosen, rejected };
  }
  if (
    is(verb, 'stay', 'write', 'send', 'keep', 'publish') &&
    (is(verb, 'stay') || frame.has('all', 'must') || rejected)
  ) {
    const chosen = after('in', 'through', 'on', 'with', 'to');
    return { chosen, rejected: chosen && rejected };
  }
  if (rejected) {
    const chosen = techSlot(...others);
    const isWanted = chosen || rejected.things.every((thing) => !isInUse(thing, context));
    return isWanted && !(frame.has('be') && !frame.has('chosen', 'must')) ? { chosen, rejected } : {};
  }
  return verb ? {} : { chosen: declaredSlot(frame, context) };
}

/** With no verb: "RabbitMQ it is", "orm = prisma", "Redis is our cache", "psycopg only". */
function declaredSlot(frame: Frame, context: Context): Slot | undefined {
  const slot = frame.slots.find(({ bare, things, marks }) => bare && !marks.has('not') && things.some(isNamedTech));
  const category = slot?.things[0]?.category;
  const namesItsJob = (other: Slot): boolean =>
    other !== slot && (other.things[0]?.category === category || categoryOfPurpose(other.term.word) === category);
  const isAnswer = is(frame.clause.opener, 'colon') && context.earlier[0]?.frame.slots.some(namesItsJob);
  const isAlone = frame.slots.filter(({ term }) => term.things).length === 1;
  const ending = frame.clause.terms
    .filter((term) => !is(term, 'filler'))
    .slice(-2)
    .map(({ word }) => word)
    .join(' ');
  const isExclusive =
    isAlone && (slot?.marks.has('only') || ending === 'it is' || (frame.has('everywhere') && !frame.has('be')));
  const isStandard = frame.has('chosen') && slot?.term.things && !frame.has('fine');
  return isStandard || isExclusive || isAnswer || frame.slots.some(namesItsJob) ? slot : undefined;
}

/** ", not Postmark" after a clause that chose something. */
function readContrast(frame: Frame, context: Context, sentence: number): Preference | undefined {
  const [slot] = frame.slots;
  const previous = context.earlier[0];
  if (frame.verb || frame.has('be') || !slot || !(slot.marks.has('not') || slot.marks.has('over'))) return undefined;
  if (!previous?.stated || sentence - previous.sentence > 1) return {};
  const { chosen } = previous.frame.negated ? {} : preferenceOf(previous.frame, context);
  const bareName =
    !previous.frame.verb && !previous.frame.has('be')
      ? previous.frame.slots.find(({ things }) => things.some(isNamedTech))
      : undefined;
  const isAbsent = slot.things.every((thing) => !isInUse(thing, context)) && !context.cues.has('trouble');
  return (chosen ?? bareName ?? isAbsent) ? { chosen: chosen ? undefined : bareName, rejected: slot } : {};
}

/** "The worker is using Redis" and "you used Mongo" tell what is, not what should be. */
function isDescription({ verb, passive, leads, clause }: Frame, context: Context): boolean {
  const isOurs = leads('we') && !clause.terms.some(({ word }) => word === 'you');
  if (is(verb, 'choose') || !verb) return false;
  if (verb.form === 'ed') return !passive;
  return verb.form === 'ing' ? !isOurs : verb.form === 's' && context.cues.has('trouble');
}

/** "Use lodash to group them" picks a tool for one job. */
function isTool(chosen: Slot | undefined, frame: Frame): boolean {
  const isFirm =
    frame.has('we', 'only', 'all', 'must', 'everywhere') || frame.cued('standing') || is(frame.verb, 'choose');
  const isForAJob =
    frame.has('pointer', 'there', 'pronoun', 'may') ||
    frame.clause.terms.some(({ word }) => word === 'to' || word === 'here');
  return frame.has('may') || (!isFirm && isForAJob && chosen?.things[0]?.tech?.role === 'library');
}

/** "Kill Postgres and start it again", "drop the database", "remove Redis from the README". */
function isChore(frame: Frame, context: Context): boolean {
  const isDefinite =
    /^(?:ditch|scrap|get|got|rip|retir|abandon|decommission|phas|mov|migrat|done|sunset|bye|goodbye|giv|deprecat)/.test(
      frame.verb?.word ?? '',
    );
  const isUndone =
    context.cues.has('trouble') || context.isSideWork || context.words.has('again') || context.words.has('start');
  return (
    !isDefinite && (isUndone || frame.slots.some(({ marks, things }) => !marks.has('for') && !things.some(isKnown)))
  );
}

interface Circumstances {
  scope?: Thing;
  purpose?: Slot;
  losers: Thing[];
}

function decide(tech: Technology, { scope, purpose, losers }: Circumstances, frame: Frame, context: Context): Draft[] {
  const { rule, ...decision } = choice(tech.id, tech.category, scope);
  const earlier = context.atoms.findLast(
    ({ kind, facet, proposed }) => kind === 'D' && facet === tech.category && !proposed,
  );
  const isSwitch = is(frame.verb, 'switch', 'replace') || context.cues.has('rethinking');
  const replaces = !scope && (!purpose || isSwitch || losers.length > 0);
  const isScoped = earlier?.rule?.kind === 'choice' && earlier.rule.scope?.nodeId !== undefined && !isSwitch;
  const hasManyUses = ['store', 'cache'].includes(tech.role);
  const use = hasManyUses ? slug(purpose?.things[0]?.part.label ?? '') : '';
  const subject = replaces && earlier && !isScoped ? earlier.subject : (scope?.key ?? (use || WHOLE_SYSTEM));
  const value = [tech.id, ...losers.slice(0, 1).map(({ key }) => key)].join('>');
  const isPardoned =
    tech.role === 'library' &&
    !losers.length &&
    !earlier &&
    context.atoms.some(({ kind, value }) => kind === 'X' && value === tech.id);
  // A store chosen for one purpose rules out nothing while the project has another for other purposes.
  const staysBeside = rivalsOf(tech.id).some(
    ({ id }) => context.names.isInUse(id) && !losers.some((loser) => loser.tech?.id === id),
  );
  const isExclusive = !(use && staysBeside) && !isPardoned && (scope || tech.role !== 'language');
  return [{ ...decision, subject, value, ...(isExclusive && { rule }) }];
}
