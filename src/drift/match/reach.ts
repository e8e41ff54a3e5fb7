import { techById } from '../../catalog/lookup';
import type { Part } from '../../model/rule';
import { squash } from '../../model/text';
import type { Usage, UsageOf } from '../../model/usage';
import type { Codebase } from '../codebase';
import { IMPORT_PREFIX } from '../violation';
import { isEnvFile, isSchemaWork } from './file-roles';
import { backingTechOf, isDataAccess, withDependents } from './infrastructure';
import { extentOf } from './inside';
import { isUse, techMatcher } from './tech-use';

/** Names what a usage reaches of a part, if anything. */
export type Reach = (usage: Usage) => string | undefined;

const PLURAL_ENDING = /(?:ies|y|es|e|s)$/;

/** A part is reached by importing its code, by calling it, through its drivers, or through its tables and topics. */
export function reachOf(named: Part, code: Codebase): Reach {
  // Naming a table or topic narrows a part: the rest of its store is free.
  const isNarrow = named.tables?.length || named.topics?.length;
  const part = isNarrow ? { label: named.label, tables: named.tables, topics: named.topics } : named;
  const extent = extentOf(part, code);
  const { techs, nodeIds, isTheDatabase } = backingOf(part, code);
  const usesTech = techMatcher(techs, part.packages);
  const tables = new Set(part.tables?.map(tableKey));
  const topics = new Set(part.topics?.map(squash));

  return (usage) => {
    switch (usage.kind) {
      case 'import':
        return extent.holdsPath(usage.target) ? IMPORT_PREFIX + usage.target : undefined;
      case 'flow': {
        // The catalog does not know every third party, but a package and a host usually share its name.
        const isNamed = usage.host !== undefined && part.packages?.includes(usage.toId);
        return nodeIds.has(usage.toId) || extent.holdsNode(usage.toId) || isNamed ? flowTarget(usage, code) : undefined;
      }
      case 'tech':
        return usesTech(usage) ?? (isTheDatabase && isGeneralDataAccess(usage) ? usage.tech : undefined);
      case 'table': {
        const isHit = (isTheDatabase && usage.access !== 'define') || (tables.size && tables.has(tableKey(usage.name)));
        return isHit && !isSchemaWork(usage) ? `table ${usage.name.toLowerCase()}` : undefined;
      }
      case 'topic':
        return usage.name && topics.has(squash(usage.name)) ? `topic ${usage.name}` : undefined;
      case 'exposure':
        return undefined;
    }
  };
}

/** What a flow reaches, unless it is too faint to warn about: a start order, or the mere name of a setting. */
export function flowTarget(flow: UsageOf<'flow'>, { nodes }: Codebase): string | undefined {
  if (flow.via === 'deployment' && flow.channel === 'other') return undefined;
  const target = nodes.get(flow.toId);
  if (flow.hint && !target) return undefined;
  const backing = target ? backingTechOf(target) : techById(flow.toId);
  if (!backing) return isEnvFile(flow.file) ? undefined : flow.toId;
  return isUse(flow, backing.id) ? backing.id : undefined;
}

interface Backing {
  techs: Set<string>;
  nodeIds: Set<string>;
  /** No other database is drawn, so every ORM and every query must be meant for this one. */
  isTheDatabase: boolean;
}

function backingOf(part: Part, code: Codebase): Backing {
  const own = backingTechOf(code.nodes.get(part.nodeId ?? ''));
  const techs = withDependents([...(part.techs ?? []), ...(own ? [own.id] : [])], code);
  const backed = [...code.nodes.values()].flatMap((node) => {
    const tech = backingTechOf(node);
    return tech ? [{ id: node.id, tech }] : [];
  });
  if (own && part.nodeId && backed.some(({ id, tech }) => tech === own && id !== part.nodeId)) {
    // One of several stores of a kind: a driver does not say which of them is meant, only a flow does.
    return { techs: new Set(), nodeIds: new Set([part.nodeId]), isTheDatabase: false };
  }
  const databases = backed.filter(({ tech }) => tech.category === 'database');
  return {
    techs,
    nodeIds: new Set(backed.filter(({ tech }) => techs.has(tech.id)).map(({ id }) => id)),
    isTheDatabase: databases.length > 0 && databases.every(({ tech }) => techs.has(tech.id)),
  };
}

function isGeneralDataAccess(usage: UsageOf<'tech'>): boolean {
  const tech = techById(usage.tech ?? '');
  return isDataAccess(tech) && !tech?.runsOn.some((base) => techById(base)?.category === 'database');
}

/** `public.order_items` and the entity `OrderItem` are one table. */
function tableKey(name: string): string {
  return squash(name.slice(name.lastIndexOf('.') + 1)).replace(PLURAL_ENDING, '');
}
