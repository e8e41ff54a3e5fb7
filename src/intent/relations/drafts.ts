import type { Atom } from '../../model/atom';
import type { RuleOf } from '../../model/rule';
import type { Thing } from '../names/thing';

/** An atom that does not know yet which sentence it came from. */
export type Draft = Pick<Atom, 'kind' | 'subject' | 'facet' | 'value' | 'rule'>;
export type Access = RuleOf<'only-through'>['access'];

/** The subject of what holds for the whole project. */
export const WHOLE_SYSTEM = 'sys';

/** What parts the two ends in the subject of a flow: `web>db`, `api<>worker`. */
export const BETWEEN_ENDS = /<?>/;

const OWNER_FACETS = { any: 'owner', write: 'writer', produce: 'producer', consume: 'consumer' };

function scoped(scope: Thing | undefined): { scope?: Thing['part'] } {
  return scope ? { scope: scope.part } : {};
}

function keys(things: readonly Thing[]): string {
  return things.map(({ key }) => key).join(',');
}

export function ban(what: Thing, scope?: Thing): Draft {
  const { nodeId, ...anywhere } = what.part;
  const part = what.part.techs ? anywhere : { ...anywhere, nodeId };
  const rule = { kind: 'ban', what: part, ...scoped(scope) } as const;
  return { kind: 'X', subject: scope?.key ?? WHOLE_SYSTEM, value: what.key, rule };
}

export function choice(tech: string, category: string, scope?: Thing): Draft {
  const rule = { kind: 'choice', tech, ...scoped(scope) } as const;
  return { kind: 'D', subject: scope?.key ?? WHOLE_SYSTEM, facet: category, value: tech, rule };
}

export function noFlow(from: Thing, to: Thing): Draft {
  const rule = { kind: 'no-flow', from: from.part, to: to.part } as const;
  return { kind: 'X', subject: `${from.key}>${to.key}`, value: 'direct-access', rule };
}

export function onlyTo(from: Thing, allowed: Thing[]): Draft {
  const rule = { kind: 'only-to' as const, from: from.part, allowed: allowed.map(({ part }) => part) };
  return { kind: 'N', subject: from.key, facet: 'talks-to', value: keys(allowed) || 'nothing', rule };
}

export function onlyThrough(what: Thing, owners: Thing[], access?: Access, scope?: Thing): Draft {
  const facet = OWNER_FACETS[access ?? 'any'] + (scope ? `-in-${scope.key}` : '');
  const parts = { what: what.part, owners: owners.map(({ part }) => part) };
  const rule = { kind: 'only-through' as const, ...parts, ...(access && { access }), ...scoped(scope) };
  return { kind: 'N', subject: what.key, facet, value: keys(owners), rule };
}

/** "The worker never writes to it" leaves reading alone, so it is checked as: only others write. */
export function noAccess(from: Thing, what: Thing, access: NonNullable<Access>, others: Thing[]): Draft {
  const { rule } = onlyThrough(what, others, access, from);
  return { kind: 'X', subject: `${from.key}>${what.key}`, value: access, ...(others.length > 0 && { rule }) };
}

export function mustBeAsync(from: Thing, to: Thing, bothWays: boolean): Draft {
  const rule = { kind: 'async' as const, from: from.part, to: to.part, ...(bothWays && { bothWays }) };
  return { kind: 'N', subject: `${from.key}${bothWays ? '<>' : '>'}${to.key}`, facet: 'calls', value: 'async', rule };
}

export function layers(topFirst: Thing[]): Draft {
  const rule = { kind: 'layers' as const, layers: topFirst.map(({ part }) => part) };
  return { kind: 'N', subject: topFirst.map(({ key }) => key).join('>'), facet: 'imports', value: 'one-way', rule };
}

export function noCycles(betweenParts: boolean, scope?: Thing): Draft {
  const rule = { kind: 'no-cycles' as const, ...(betweenParts && { between: 'parts' as const }), ...scoped(scope) };
  return {
    kind: 'X',
    subject: scope?.key ?? WHOLE_SYSTEM,
    value: betweenParts ? 'part-cycles' : 'import-cycles',
    rule,
  };
}

export function keepPrivate(what: Thing): Draft {
  const rule = { kind: 'private', what: what.part } as const;
  return { kind: 'N', subject: what.key, facet: 'exposure', value: 'private', rule };
}

export function pairs<T>(left: readonly Thing[], right: readonly Thing[], make: (a: Thing, b: Thing) => T): T[] {
  return left.flatMap((a) => right.filter((b) => b.key !== a.key).map((b) => make(a, b)));
}
