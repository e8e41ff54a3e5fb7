import { connectionId, SYSTEM_ID, type Connection, type Design, type DesignNode } from '../../../../src/model/design';

export function node(id: string, fields: Partial<DesignNode> = {}): DesignNode {
  const slash = id.lastIndexOf('/');
  const place =
    slash < 0
      ? ({ kind: 'component', parentId: SYSTEM_ID } as const)
      : ({ kind: 'module', parentId: id.slice(0, slash) } as const);
  return { id, name: id.slice(slash + 1), ...place, paths: [], notes: [], origin: 'observed', evidence: [], ...fields };
}

export function flow(fromId: string, toId: string, fields: Partial<Connection> = {}): Connection {
  return {
    id: connectionId(fromId, toId),
    fromId,
    toId,
    kind: 'data',
    label: '',
    origin: 'observed',
    evidence: [],
    ...fields,
  };
}

export function designOf(nodes: DesignNode[], connections: Connection[] = [], name = 'Shop'): Design {
  const system = node(SYSTEM_ID, { name, kind: 'system', parentId: undefined });
  const zoneIds = new Set(nodes.flatMap(({ zone }) => zone ?? []));
  const zones = [...zoneIds].map((id) => ({ id, name: id, evidence: [] }));
  return { version: 1, level: 'component', nodes: [system, ...nodes], connections, zones, boundaries: [] };
}

/**
 * A design from words such as `web>api api>db`. Each id becomes a node, whose tier is inferred from its name, and
 * `api/routes` is a module of `api`. `fields` adds to the nodes, by id.
 */
export function sketch(words: string, fields: Record<string, Partial<DesignNode>> = {}): Design {
  const chains = words.split(' ').map((word) => word.split('>'));
  const ids = new Set(chains.flat().flatMap((id) => [id.split('/')[0]!, id]));
  return designOf(
    [...ids].map((id) => node(id, fields[id])),
    chains.flatMap((chain) => chain.slice(1).map((toId, index) => flow(chain[index]!, toId))),
  );
}
