import { type DesignNode, type Observation, SYSTEM_ID } from '../../../src/model/design';
import { NOTHING_OBSERVED } from '../../../src/model/state';

/** An observation of components, each an id or some fields, and of flows written `from>to`. */
export function observation(parts: (string | (Partial<DesignNode> & { id: string }))[], flows: string[] = []) {
  const seen = { origin: 'observed' as const, evidence: [] };
  const nodes = [{ id: SYSTEM_ID, kind: 'system' as const, parentId: undefined, paths: [] }, ...parts]
    .map((part) => (typeof part === 'string' ? { id: part, paths: [part] } : part))
    .map((part) => ({ name: part.id, kind: 'component', parentId: SYSTEM_ID, paths: [], notes: [], ...seen, ...part }));
  const connections = flows.map((id) => {
    const [fromId, toId] = id.split('>');
    return { id, fromId, toId, kind: 'data', label: '', ...seen };
  });
  return { ...NOTHING_OBSERVED, nodes, connections } as Observation;
}
