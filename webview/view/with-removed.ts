import type { Design } from '../../src/model/design';
import type { LastChange } from '../../src/model/protocol';

/** Puts back what the last change removed, so that it can be shown struck out, where it stood. */
export function withRemoved(design: Design, change: LastChange | undefined): Design {
  if (!change) return design;
  const all = [...design.nodes, ...change.removedNodes];
  const known = new Set(all.map(({ id }) => id));
  // The part that held it may have been hidden since.
  const held = change.removedNodes.filter(({ parentId }) => parentId === undefined || known.has(parentId));
  const nodes = [...design.nodes, ...held];
  const ids = new Set(nodes.map(({ id }) => id));
  const restored = change.removedConnections.filter(({ fromId, toId }) => ids.has(fromId) && ids.has(toId));
  return { ...design, nodes, connections: [...design.connections, ...restored] };
}
