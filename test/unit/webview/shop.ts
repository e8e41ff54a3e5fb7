import { type Connection, connectionId, type Design, type DesignNode, SYSTEM_ID } from '../../../src/model/design';
import type { Flag } from '../../../src/model/flag';
import type { Picture } from '../../../src/model/protocol';

export function part(id: string, fields: Partial<DesignNode> = {}): DesignNode {
  const [component, module] = id.split('/');
  return {
    id,
    name: module ?? id,
    kind: module ? 'module' : 'component',
    parentId: module ? component : SYSTEM_ID,
    paths: [id],
    notes: [],
    origin: 'observed',
    evidence: [{ file: 'compose.yaml', line: 1 }],
    ...fields,
  };
}

export function flow(fromId: string, toId: string, fields: Partial<Connection> = {}): Connection {
  const evidence = [{ file: `${fromId}/main.ts`, line: 3 }];
  return {
    id: connectionId(fromId, toId),
    fromId,
    toId,
    kind: 'data',
    label: 'HTTP',
    origin: 'observed',
    evidence,
    ...fields,
  };
}

export function flag(file: string, nodeId: string | null, line = 3): Flag {
  const range = { line, column: 1, endLine: line, endColumn: 9 };
  return {
    file,
    line,
    range,
    nodeId,
    atom: 'X web>db direct-access',
    what: 'pg',
    message: `${file} imports pg.`,
    by: 'rule',
  };
}

/** A small shop whose API has two modules, closed. */
export const SHOP: Design = {
  version: 1,
  level: 'component',
  nodes: [
    part(SYSTEM_ID, { name: 'Shop', kind: 'system', parentId: undefined, paths: ['.'] }),
    part('web', { tier: 'frontend', tech: 'nextjs', blurb: 'The storefront' }),
    part('api', {
      tier: 'api',
      what: 'Takes orders.',
      why: 'One place for prices.',
      notes: [{ text: 'Orders are kept for ten years.', evidence: { file: 'api/orders/keep.ts', line: 9 } }],
    }),
    part('api/orders'),
    part('api/billing'),
    part('stock', { tier: 'service' }),
    part('stripe', { tier: 'external', paths: [] }),
    part('db', { tier: 'database', tech: 'postgres', zone: 'private', paths: [], aliases: ['pgmain'] }),
  ],
  connections: [
    flow('web', 'api'),
    flow('api', 'stock'),
    flow('api', 'stripe'),
    flow('api/billing', 'stripe'),
    flow('api/orders', 'api/billing', { kind: 'dependency', label: '' }),
    flow('api', 'db', { label: 'SQL' }),
    flow('stock', 'db', { label: 'SQL' }),
  ],
  zones: [{ id: 'private', name: 'Private network', evidence: [{ file: 'compose.yaml', line: 40 }] }],
  boundaries: [
    { text: 'internal network: db', zone: 'private', nodeIds: ['db'], evidence: { file: 'compose.yaml', line: 41 } },
  ],
};

/** The shop with some of its parts changed, and others added. */
export function shopWith(changes: Record<string, Partial<DesignNode>>, ...connections: Connection[]): Design {
  const added = Object.keys(changes).filter((id) => !SHOP.nodes.some((node) => node.id === id));
  return {
    ...SHOP,
    nodes: [...SHOP.nodes, ...added.map((id) => part(id))].map((node) => ({ ...node, ...changes[node.id] })),
    connections: [...SHOP.connections, ...connections],
  };
}

export function shopWithout(id: string): Design {
  return {
    ...SHOP,
    nodes: SHOP.nodes.filter((node) => node.id !== id),
    connections: SHOP.connections.filter(({ fromId, toId }) => fromId !== id && toId !== id),
  };
}

export function picture(fields: Partial<Picture> = {}): Picture {
  return { design: SHOP, flags: [], atoms: [], techNames: { postgres: 'PostgreSQL' }, hiddenCount: 0, ...fields };
}
