import { techById } from '../../catalog/lookup';
import { type DesignNode, LIBRARIES_ID, type Tier } from '../../model/design';
import type { RuleOf } from '../../model/rule';
import type { UsageOf } from '../../model/usage';
import type { Codebase } from '../codebase';
import { isShared } from '../match/file-roles';
import { backingTechOf } from '../match/infrastructure';
import { extentOf } from '../match/inside';
import { flowTarget, reachOf } from '../match/reach';
import { type Breach, breachesIn, IMPORT_PREFIX } from '../violation';

/** Nobody who lists whom a part talks to means to cut it off from these. */
const AMBIENT: readonly (Tier | undefined)[] = ['external', 'platform', 'edge'];
const STATELESS: readonly (Tier | undefined)[] = ['client', 'frontend', 'edge'];
const DATA_SHAPES = /(?:^|\/)(?:models?|entit(?:y|ies)|domain|schemas?|middlewares?|lib)(?:[/.]|$)/i;

export function checkOnlyTo({ from, allowed }: RuleOf<'only-to'>, code: Codebase): Breach[] {
  const source = extentOf(from, code);
  const reaches = allowed.map((part) => reachOf(part, code));
  const libraries = extentOf({ label: 'libraries', nodeId: LIBRARIES_ID }, code);
  const libraryPaths = [...code.nodes.values()]
    .filter(({ id }) => libraries.holdsNode(id))
    .flatMap(({ paths }) => paths);
  const inLibrary = extentOf({ label: 'libraries', paths: libraryPaths }, code).holdsPath;
  const listsStores = allowed.some((part) => part.techs?.length || backingTechOf(code.nodes.get(part.nodeId ?? '')));
  const isStrict = allowed.length === 0;

  const isFreeImport = (target: string): boolean =>
    source.holdsPath(target) || (!isStrict && (isShared(target) || DATA_SHAPES.test(target) || inLibrary(target)));

  const isFreeFlow = (flow: UsageOf<'flow'>): boolean => {
    const target = code.nodes.get(flow.toId);
    if (flow.toId === flow.ownerId || source.holdsNode(flow.toId)) return true;
    if (isStrict) return false;
    // "Orders only calls payments" lists services; it does not take the service's own database away.
    const keepsItsStores =
      !listsStores && source.holdsNode(flow.ownerId) && isBackend(code.nodes.get(flow.ownerId ?? ''));
    const backing = target ? backingTechOf(target) : techById(flow.toId);
    if (flow.host !== undefined || AMBIENT.includes(target?.tier ?? backing?.tier)) return true;
    return keepsItsStores && backing !== undefined;
  };

  return breachesIn(code.usages, (usage) => {
    if ((usage.kind !== 'import' && usage.kind !== 'flow') || !source.does(usage)) return undefined;
    if (reaches.some((reach) => reach(usage))) return undefined;
    if (usage.kind === 'import') return !isFreeImport(usage.target) && IMPORT_PREFIX + usage.target;
    return !isFreeFlow(usage) && flowTarget(usage, code);
  });
}

function isBackend(node: DesignNode | undefined): boolean {
  return !STATELESS.includes(node?.tier);
}
