import { groupBy, unique } from '../../../model/collections';
import { baseName, folderOf, isWithin, joinPath, ROOT } from '../../../model/paths';
import { nearest, type Facts } from '../located';
import { coreOf, nameFinder } from '../part-names';
import { looseBase, type CodeBase } from './code-bases';
import type { Deployment } from './deployments';

const ENTRY_SUBFOLDER = /(?:\/(?:cmd|src|main|bin))+$|\/cmd\/(?:server|app)$/;

/** One module may hold several services, each with an entry point in a folder of its name, as Go's `cmd/cart`. */
export function splitByEntryPoint(
  matches: Map<Deployment, CodeBase>,
  deployments: Deployment[],
  facts: Facts,
  byFolder: Map<string, CodeBase>,
): Map<Deployment, CodeBase> {
  const entryFiles = [...facts.all('marker').filter(({ name }) => name === 'main'), ...facts.all('recipe')];
  const entryFolders = unique(entryFiles.map(({ file }) => folderOf(file))).filter((folder) => !byFolder.has(folder));
  const entries = nameFinder(entryFolders, (folder) => [baseName(folder.replace(ENTRY_SUBFOLDER, ''))]);
  const found = deployments.flatMap((deployment) => {
    if (deployment.tech) return [];
    const { name, images, recipe } = deployment;
    const names = [
      name,
      ...images,
      ...(recipe?.sources.filter((source) => source.includes('cmd/')).map(baseName) ?? []),
    ];
    const folder = names.map(entries.closely).find(Boolean);
    const around = folder === undefined ? undefined : nearest(byFolder, folder);
    const isInside = folder !== undefined && (matches.get(deployment) ?? around) === around;
    const base = isInside ? looseBase(folder, facts, around?.unit) : undefined;
    return base ? [{ deployment, base, around }] : [];
  });
  const result = new Map(matches);
  for (const [around, group] of groupBy(found, (each) => each.around)) {
    if (around && unique(group.map(({ base }) => base.folder)).length < 2) continue;
    for (const { deployment, base } of group) result.set(deployment, withNamesakes(base, deployment.name, facts));
  }
  return result;
}

/** `internal/cart` belongs with `cmd/cart`. */
function withNamesakes(base: CodeBase, name: string, facts: Facts): CodeBase {
  const root = base.unit?.folder ?? ROOT;
  const service = [baseName(base.folder), baseName(folderOf(base.folder))].find(
    (each) => coreOf(each) === coreOf(name),
  );
  const folders = ['', 'internal', 'internal/app', 'services', 'pkg']
    .flatMap((parent) => joinPath(root, parent, service ?? baseName(base.folder)) ?? [])
    .filter((folder) => facts.files.some((file) => isWithin(file, folder)));
  const paths = unique([...folders.filter((folder) => isWithin(base.folder, folder)), base.folder, ...folders]);
  return { ...base, paths: paths.filter((path) => !paths.some((other) => other !== path && isWithin(path, other))) };
}
