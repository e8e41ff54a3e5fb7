import type { Design } from '../../src/model/design';
import type { LastChange } from '../../src/model/protocol';

/** Puts back what the last change removed, so that it can be shown struck out, where it stood. */
export function withRemoved(design: Design, change: LastChange | undefined): Design {
  if (!change) return design;
  const nodes = [...design.nodes, ...change.removedNodes];
  const ids = new Set(nodes.map(({ id }) => id));
  const restored = change.removedConnections.filter(({ fromId, toId }) => ids.has(fromId) && ids.has(toId));
  return { ...design, nodes, connections: [...design.connections, ...restored] };
}
