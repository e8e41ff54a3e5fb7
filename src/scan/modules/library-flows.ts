import { type Connection, type DesignNode, LIBRARIES_ID } from '../../model/design';
import type { CodeView } from './code-view';
import { type Crossing, importFlows } from './import-flows';

/** Every import of a shared library, from a component or from another library. */
export function libraryCrossings(nodes: readonly DesignNode[], view: CodeView): Crossing[] {
  const libraries = nodes.filter(({ parentId }) => parentId === LIBRARIES_ID);
  const byPath = new Map(libraries.flatMap(({ id, paths }) => paths.map((path) => [path, id])));
  const drawn = new Set(nodes.map(({ id }) => id));
  return view.imports.flatMap((usage) => {
    const [fromId = '', toId] = [usage.ownerId, byPath.get(view.homeOf(usage.target) ?? '')];
    return toId !== undefined && toId !== fromId && drawn.has(fromId) ? { fromId, toId, usage } : [];
  });
}

/** Who uses which library. A library of types alone is still in use, so type-only imports count here. */
export function libraryFlows(nodes: readonly DesignNode[], view: CodeView): Connection[] {
  return importFlows(libraryCrossings(nodes, view), view);
}
