import { techById } from '../../../catalog/lookup';
import { groupBy } from '../../../model/collections';
import { squash } from '../../../model/text';
import type { UsageOf } from '../../../model/usage';
import { languageOf } from '../../units/language-of';
import { evidenceOf } from '../located';
import type { Part } from '../project-map';
import { boxOf, runsInBrowser, usagesOfKind, type Box } from './box';

export type Flow = UsageOf<'flow'>;

/** One part reaches another, with every usage that shows it. */
export interface Call {
  from: Box;
  to: Box;
  flows: Flow[];
}

export const STATEFUL = new Set(['store', 'cache', 'queue']);
const IN_MEMORY = new Set<string | undefined>(['h2', 'hsqldb']);
const EMBEDDED = new Set<string | undefined>(['sqlite', 'duckdb']);

/** The calls of all parts. A store or third party that only the code shows gets its box here. */
export function findCalls(boxes: Box[], projectName: string): Call[] {
  const known = new Map(boxes.map((box) => [box.part.id, box]));
  const flows = boxes.flatMap((box) => usagesOfKind(box.usages, 'flow'));
  for (const flow of flows) {
    const isOwnSite = flow.host !== undefined && squash(projectName).startsWith(squash(flow.toId));
    if (!known.has(flow.toId) && !flow.hint && !isOwnSite && !IN_MEMORY.has(flow.toId))
      known.set(flow.toId, impliedBox(flow));
  }
  return boxes.flatMap((from) => {
    const byTarget = groupBy(usagesOfKind(from.usages, 'flow'), ({ toId }) => toId);
    const calls = [...byTarget].flatMap(([toId, each]) => {
      const to = known.get(toId);
      return to && to !== from ? [{ from, to, flows: each }] : [];
    });
    const plausible = calls.filter(isPlausible);
    return plausible.filter(
      (call) => ![isSpare, isMereOrder, isOneOfManyIntegrations].some((is) => is(call, plausible)),
    );
  });
}

function impliedBox(flow: Flow): Box {
  const tech = flow.host ? undefined : techById(flow.toId);
  const part: Part = {
    id: flow.toId,
    role: tech?.role ?? 'third-party',
    names: [flow.host ?? flow.toId],
    tech: tech?.id,
    paths: [],
    evidence: [evidenceOf(flow)],
  };
  return boxOf(part, [], []);
}

function isPlausible({ from, to, flows }: Call): boolean {
  const isStateful = STATEFUL.has(to.part.role);
  if (STATEFUL.has(from.part.role) && isStateful && !to.part.deployed) return false;
  // Code on the user's device shares packages with the server, but not its stores.
  const isOnDevice = runsInBrowser(from) || from.tier === 'client';
  if (isOnDevice && isStateful && flows.every(({ ownerId }) => ownerId !== from.part.id)) return false;
  if (from.part.twinOf === to.part.id || to.part.twinOf) return !to.part.duty && from.tier === 'edge';
  // A server knows its front end's address in order to link to it, not to call it.
  const leadsToPeople = to.tier === 'client' || (to.tier === 'frontend' && to.framework?.tier === 'frontend');
  const servesPeople = from.tier === 'edge' || from.tier === 'client' || from.part.role === 'ops';
  return !leadsToPeople || (servesPeople && to.tier !== 'client') || flows.some(({ path }) => path);
}

function categoryOf({ part }: Box): string | undefined {
  return techById(part.tech ?? '')?.category;
}

/** An app with drivers for several databases uses the one that is deployed or configured; the others are options. */
function isSpare(call: Call, siblings: Call[]): boolean {
  if (call.to.part.deployed || categoryOf(call.to) !== 'database') return false;
  const rivals = siblings.filter((other) => other !== call && categoryOf(other.to) === 'database');
  const isConfigured = ({ to, flows }: Call): boolean =>
    Boolean(to.part.deployed) || flows.some(({ via, hint }) => !hint && via !== 'import' && via !== 'dependency');
  if (EMBEDDED.has(call.to.part.tech)) return rivals.some((rival) => isConfigured(rival) || !isConfigured(call));
  return isRelational(call) && !isConfigured(call) && rivals.filter(isRelational).some(isConfigured);
}

function isRelational({ to }: Call): boolean {
  return techById(to.part.tech ?? '')?.label === techById('postgres')?.label;
}

const MOST_BARE_HOSTS = 3;

function isBareHost({ to, flows }: Call): boolean {
  return to.tier === 'external' && flows.every(({ via, file }) => via === 'address' && languageOf(file));
}

/** An app that can talk to many services by their URL alone offers integrations, and depends on none of them. */
function isOneOfManyIntegrations(call: Call, siblings: Call[]): boolean {
  return isBareHost(call) && siblings.filter(isBareHost).length > MOST_BARE_HOSTS;
}

export function isOrder({ via, channel }: Flow): boolean {
  return via === 'deployment' && channel === 'other';
}

function isService({ part }: Box): boolean {
  return (
    (part.role === 'code' || part.role === 'image' || part.role === 'gateway') &&
    (!part.duty || part.duty === 'gateway')
  );
}

/** Waiting for a service proves a call only where nothing better is known of what the waiting part calls. */
function isMereOrder(call: Call, siblings: Call[]): boolean {
  const { from, to, flows } = call;
  if (!flows.every(isOrder)) return false;
  if (!isService(to)) return from.tier === 'edge' && !from.part.code && to.part.role !== 'ops';
  if (siblings.some((other) => isService(other.to) && !other.flows.every(isOrder))) return true;
  const isInFront = ['edge', 'frontend', 'client'].includes(from.tier);
  if (to.tier === 'edge' || to.tier === 'frontend') return !isInFront;
  if (!from.part.code) return from.part.role !== 'image' && !isInFront;
  return !isInFront && from.part.code.readable && !from.techs.some(({ category }) => category === 'http-client');
}
