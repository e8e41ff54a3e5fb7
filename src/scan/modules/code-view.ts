import { groupBy } from '../../model/collections';
import type { DesignNode } from '../../model/design';
import { type Fact, type FactIndex, factsOfKind } from '../../model/fact';
import { baseName, folderOf } from '../../model/paths';
import type { Usage, UsageOf } from '../../model/usage';
import { usagesOfKind } from '../architecture/draw/box';
import type { Located } from '../architecture/located';
import { isToolingPath } from '../architecture/tooling';
import { foldersUp } from '../units/folders';
import { languageOf } from '../units/language-of';

export interface Code {
  index: FactIndex;
  usages: readonly Usage[];
}

/** The project's code, arranged for questions about a set of files. */
export interface CodeView {
  factsIn<K extends Fact['kind']>(files: readonly string[], kind: K): Located<K>[];
  usagesIn<K extends Usage['kind']>(files: readonly string[], kind: K): UsageOf<K>[];
  /** The source files of a node, without those of the parts that lie inside its folder. */
  filesOf(node: DesignNode): string[];
  /** The path of the part that holds a file or folder. */
  homeOf(path: string): string | undefined;
  /** How often a file, or its package, is imported. */
  importsOf(file: string): number;
}

/** Files that set up a compiler or a tool, or that only announce a package. */
const NOT_DESIGN =
  /\.config\.\w+$|\.d\.ts$|^\.|^(GlobalUsings|AssemblyInfo|package-info|module-info)\.|^(setup\.py|build\.rs|gulpfile\.\w+)$/;

export function viewOf({ index, usages }: Code, parts: readonly DesignNode[]): CodeView {
  const byFile = groupBy(usages, ({ file }) => file);
  const homes = new Set(parts.flatMap(({ kind, paths }) => (kind === 'system' ? [] : paths)));
  const homeOf: CodeView['homeOf'] = (path) => foldersUp(path).find((folder) => homes.has(folder));
  const isDesign = ([file, { facts }]: [string, { facts: Fact[] }]): boolean =>
    languageOf(file) !== undefined &&
    !NOT_DESIGN.test(baseName(file)) &&
    !isToolingPath(file) &&
    (facts.length > 0 || baseName(file) !== '__init__.py');
  const byHome = groupBy(
    [...index].filter(isDesign).map(([file]) => file),
    homeOf,
  );
  const byTarget = groupBy(usages, (usage) => usage.kind === 'import' && usage.target);
  return {
    factsIn: (files, kind) =>
      files.flatMap((file) => factsOfKind(index.get(file)?.facts ?? [], kind).map((fact) => ({ ...fact, file }))),
    usagesIn: (files, kind) =>
      usagesOfKind(
        files.flatMap((file) => byFile.get(file) ?? []),
        kind,
      ),
    filesOf: ({ paths }) => paths.flatMap((path) => byHome.get(path) ?? []).sort(),
    homeOf,
    importsOf: (file) => (byTarget.get(file) ?? byTarget.get(folderOf(file)))?.length ?? 0,
  };
}
