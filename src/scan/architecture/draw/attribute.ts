import { groupBy } from '../../../model/collections';
import { folderOf } from '../../../model/paths';
import type { Usage } from '../../../model/usage';
import { languageOf } from '../../units/language-of';
import type { Part } from '../project-map';
import type { Directory } from '../resolve/directory';
import { dependencyUsages } from '../resolve/package-usages';
import { isToolingPath } from '../tooling';

/** In these languages code is reached only by importing it. In the others, a framework may wire in a whole library. */
const WIRED_BY_IMPORT = new Set<string | undefined>(['javascript', 'typescript', 'python', 'go']);

/** What each part uses, itself or through the shared libraries that it uses. */
export function attributeUsages(usages: readonly Usage[], directory: Directory): Map<Part, Usage[]> {
  const drawn = usages.filter(({ file }) => !(languageOf(file) && isToolingPath(file)));
  const byOwner = groupBy(drawn, ({ ownerId }) => ownerId);
  const parts = [...directory.byId.values()];
  const own = new Map(parts.map((part) => [part, [...(byOwner.get(part.id) ?? []), ...declaredBy(part, directory)]]));
  const libraries = parts.filter(({ role }) => role === 'shared');
  const shared = libraries.flatMap((library) => own.get(library) ?? []);
  const importable = new Map([
    ...groupBy(shared, ({ file }) => folderOf(file)),
    ...groupBy(shared, ({ file }) => file),
  ]);
  const byFolder = new Map(libraries.flatMap((library) => library.paths.map((path) => [path, library])));
  const wholesale = new Map(
    libraries.map((library) => [library, libraryWide(own.get(library) ?? [], library, directory)]),
  );

  function reachedFrom(part: Part, start: Usage[]): Usage[] {
    const targets = new Set(start.flatMap((usage) => runtimeTarget(usage) ?? []));
    const reached: Usage[] = [];
    for (const target of targets) {
      for (const usage of importable.get(target) ?? []) {
        const next = runtimeTarget(usage);
        if (next) targets.add(next);
        else if (comesWithImport(usage, directory)) reached.push(usage);
      }
    }
    const needed = new Set(part.code?.dependsOn.flatMap((folder) => byFolder.get(folder) ?? []));
    for (const library of needed) {
      for (const folder of library.code?.dependsOn ?? []) needed.add(byFolder.get(folder) ?? library);
    }
    return [...reached, ...[...needed].flatMap((library) => wholesale.get(library) ?? [])];
  }

  return new Map(
    [...own].map(([part, list]) => {
      const reached = part.role === 'code' && !part.twinOf ? reachedFrom(part, list) : [];
      return [part, [...list, ...reached].filter(({ kind }) => kind !== 'import')];
    }),
  );
}

/** A shared module that reads a service's address from a setting calls it only for the parts that are given one. */
function comesWithImport(usage: Usage, { byId }: Directory): boolean {
  if (usage.kind !== 'flow') return true;
  return usage.via !== 'dependency' && !(usage.via === 'setting' && byId.get(usage.toId)?.code);
}

function runtimeTarget(usage: Usage): string | undefined {
  return usage.kind === 'import' && !usage.typeOnly ? usage.target : undefined;
}

/** A manifest alone does not show what its unit inherits, so the unit's full list is resolved here. */
function declaredBy(owner: Part, directory: Directory): Usage[] {
  const dependencies = owner.twinOf ? [] : (owner.code?.dependencies ?? []);
  return dependencies.flatMap((each) =>
    dependencyUsages(each, { directory, owner, file: each.file, range: each.range }),
  );
}

/** What depending on a library brings along, whichever of its files are imported. Calls to services never do. */
function libraryWide(usages: Usage[], library: Part, { byId }: Directory): Usage[] {
  const flows = usages.filter((usage) => usage.kind === 'flow');
  const inCode = new Set(flows.filter(({ file }) => languageOf(file)).map(({ toId }) => toId));
  return flows.filter(({ toId, via }) => {
    if (byId.get(toId)?.code && via !== 'dependency') return false;
    return !WIRED_BY_IMPORT.has(library.code?.language) || !inCode.has(toId);
  });
}
