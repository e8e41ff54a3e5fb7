import { sortBy } from '../../model/collections';
import { type Fact, type FactIndex, type FactOf, factsOfKind } from '../../model/fact';
import { folderOf } from '../../model/paths';
import { isManifest } from '../manifests/read-manifest';
import { isQuiet } from '../source/quiet-paths';

export type Located<K extends Fact['kind']> = FactOf<K> & { file: string };

/** One manifest that declares a package. */
export interface Declaration {
  folder: string;
  self: Located<'package'>;
  parent?: string;
  dependencies: Located<'dependency'>[];
}

export interface DeclaredProject {
  declarations: Declaration[];
  /** The globs of each workspace's members, by the workspace's folder. */
  workspaces: Map<string, string[]>;
  aliases: Located<'dependency-alias'>[];
}

/** The project's manifests, in an order that does not depend on how the index was filled. */
export function manifestsOf(index: FactIndex): [file: string, facts: Fact[]][] {
  const files = [...index.keys()].filter((file) => isManifest(file) && !isQuiet(file));
  return sortBy(files, String).map((file) => [file, index.get(file)?.facts ?? []]);
}

export function findDeclarations(index: FactIndex): DeclaredProject {
  const project: DeclaredProject = { declarations: [], workspaces: new Map(), aliases: [] };
  for (const [file, facts] of manifestsOf(index)) {
    const located = <K extends Fact['kind']>(kind: K): Located<K>[] =>
      factsOfKind(facts, kind).map((fact) => ({ ...fact, file }));
    const [self] = located('package');
    const parent = located('parent-package')[0]?.name;
    if (self) project.declarations.push({ folder: self.folder, self, parent, dependencies: located('dependency') });
    for (const { members } of located('workspace')) {
      project.workspaces.set(folderOf(file), [...(project.workspaces.get(folderOf(file)) ?? []), ...members]);
    }
    project.aliases.push(...located('dependency-alias'));
  }
  return project;
}
