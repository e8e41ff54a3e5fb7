import { techById } from '../../catalog/lookup';
import { groupBy } from '../../model/collections';
import { type Connection, connectionId, type DesignNode, type Observation } from '../../model/design';
import { folderOf } from '../../model/paths';
import type { Evidence } from '../../model/place';
import { fewOf } from '../architecture/draw/arrows';
import { evidenceOf } from '../architecture/located';
import { foldersUp } from '../units/folders';
import type { CodeView } from './code-view';
import type { Module } from './find-modules';
import { type Crossing, importFlows } from './import-flows';
import type { Link } from './thin-links';
import { commonestFirst, listOf } from './wording';

const MOST_MODULES_PER_FLOW = 3;
const LABEL_WIDTH = 28;
/** Everything uses the utilities, so their arrows tell the least. */
const DULL = 0.1;

/** The arrows among the modules of one component. A type-only import is no flow. */
export function flowsAmong(modules: readonly Module[], view: CodeView): Connection[] {
  const byPath = new Map(
    modules.flatMap(({ node, files }) => [...node.paths, ...files].map((path) => [path, node.id] as const)),
  );
  // Some languages import a folder, whose files may have been spread over several modules.
  const packages = groupBy(
    modules.flatMap(({ node, files }) => files.map((file) => ({ file, id: node.id }))),
    ({ file }) => folderOf(file),
  );
  const home = new Set(modules.flatMap(({ files }) => files.map(view.homeOf)));
  const moduleAt = (target: string): string | undefined => {
    if (!home.has(view.homeOf(target))) return undefined;
    const [holder, ...others] = commonestFirst(packages.get(target)?.map(({ id }) => id) ?? []);
    return others.length > 0
      ? undefined
      : (holder ??
          foldersUp(target)
            .map((path) => byPath.get(path))
            .find(Boolean));
  };
  const crossings = modules.flatMap(({ node, files }) =>
    view.usagesIn(files, 'import').flatMap((usage): Crossing[] => {
      const toId = usage.typeOnly ? undefined : moduleAt(usage.target);
      return toId === undefined ? [] : [{ fromId: node.id, toId, usage }];
    }),
  );
  const isDull = (id: string): boolean => modules.some(({ node, isIncidental }) => node.id === id && isIncidental);
  return importFlows(
    crossings,
    view,
    ({ fromId, toId }: Link) => (isDull(fromId) ? DULL : 1) * (isDull(toId) ? DULL : 1),
  );
}

/** Traces each of the component's own arrows to the modules whose code causes it. It adds no arrow of its own. */
export function flowsAcross(
  component: DesignNode,
  modules: readonly Module[],
  { nodes, connections }: Observation,
  view: CodeView,
): Connection[] {
  const nodeAt = (id: string): DesignNode | undefined => nodes.find((node) => node.id === id);
  const outgoing = connections.filter(({ fromId }) => fromId === component.id);
  const databases = outgoing.filter(({ toId }) => techById(nodeAt(toId)?.tech ?? '')?.category === 'database');
  const consumed = connections.filter(
    ({ fromId, toId }) => toId === component.id && CARRIERS.includes(nodeAt(fromId)?.tier),
  );

  return [...outgoing, ...consumed].flatMap((flow) => {
    const isOutgoing = flow.fromId === component.id;
    const otherId = isOutgoing ? flow.toId : flow.fromId;
    const carriesMessages = !isOutgoing || nodeAt(otherId)?.tier === 'messaging';
    const traces = modules.map(({ node, files }) => {
      const topics = view
        .usagesIn(files, 'topic')
        .filter(({ role }) => carriesMessages && role === (isOutgoing ? 'produce' : 'consume'));
      const tables = databases.length === 1 && databases[0] === flow ? view.usagesIn(files, 'table') : [];
      const calls = view.usagesIn(files, 'flow').filter(({ toId, hint }) => toId === otherId && !hint);
      const cited = flow.evidence.filter(({ file }) => files.includes(file));
      return { id: node.id, named: [...topics, ...tables], others: [...calls.map(evidenceOf), ...cited] };
    });
    // A module that only holds the broker's client neither sends nor receives.
    const byTopic = carriesMessages && traces.some(({ named }) => named.length > 0);
    return traces
      .map(({ id, named, others }) => ({ id, named, evidence: [...named.map(evidenceOf), ...(byTopic ? [] : others)] }))
      .filter(({ evidence }) => evidence.length > 0)
      .sort((a, b) => b.evidence.length - a.evidence.length)
      .slice(0, MOST_MODULES_PER_FLOW)
      .map(({ id, named, evidence }) =>
        retraced(
          flow,
          isOutgoing ? { fromId: id } : { toId: id },
          named.flatMap(({ name }) => name ?? []),
          evidence,
        ),
      );
  });
}

const CARRIERS: DesignNode['tier'][] = ['messaging', 'cache'];

function retraced(flow: Connection, end: Partial<Connection>, names: string[], evidence: Evidence[]): Connection {
  const moved = { ...flow, ...end };
  const label = names.length > 0 ? listOf(commonestFirst(names), LABEL_WIDTH) : flow.label;
  return { ...moved, id: connectionId(moved.fromId, moved.toId), label, evidence: fewOf(evidence) };
}
