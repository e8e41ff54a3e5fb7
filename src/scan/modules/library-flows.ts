import { type Connection, type DesignNode, LIBRARIES_ID } from '../../model/design';
import type { CodeView } from './code-view';
import { type Crossing, importFlows } from './import-flows';

/** Every import of a shared library, from a component or from another library. */
export function libraryCrossings(nodes: readonly DesignNode[], view: CodeView): Crossing[] {
  const libraries = nodes.filter(({ parentId }) => parentId === LIBRARIES_ID);
  const byPath = new Map(libraries.flatMap(({ id, paths }) => paths.map((path) => [path, id])));
  const users = [...nodes.filter(({ kind }) => kind === 'component'), ...libraries];
  return users.flatMap((user) =>
    view.usagesIn(view.filesOf(user), 'import').flatMap((usage) => {
      const toId = byPath.get(view.homeOf(usage.target) ?? '');
      return toId === undefined || toId === user.id || usage.ownerId !== user.id
        ? []
        : { fromId: user.id, toId, usage };
    }),
  );
}

/** Who uses which library. A library of types alone is still in use, so type-only imports count here. */
export function libraryFlows(nodes: readonly DesignNode[], view: CodeView): Connection[] {
  return importFlows(libraryCrossings(nodes, view), view);
}
