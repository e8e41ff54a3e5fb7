import { groupBy, unique } from '../../../model/collections';
import { baseName, folderOf, isWithin, joinPath, ROOT } from '../../../model/paths';
import { nearest, type Facts } from '../located';
import { coreOf, nameFinder } from '../part-names';
import { looseBase, type CodeBase } from './code-bases';
import type { Deployment } from './deployments';
import { productInRecipe } from './products';

/** Finds the code that each deployment runs. One that is missing from the result runs no code of the project. */
export function matchCode(
  deployments: Deployment[],
  bases: CodeBase[],
  facts: Facts,
  projectName: string,
): Map<Deployment, CodeBase> {
  const byFolder = new Map(bases.map((base) => [base.folder, base]));
  const named = nameFinder(bases, ({ names }) => names);
  const apps = bases.filter(({ unit }) => unit?.kind === 'app');
  const namedApp = nameFinder(apps, ({ names }) => names);

  function byName({ name, images, workloads }: Deployment): CodeBase | undefined {
    const names = [...workloads.flatMap(({ aliases = [] }) => aliases), name, ...images];
    const finders = [namedApp.exactly, named.exactly, namedApp.closely, namedApp.loosely];
    return finders.flatMap((find) => names.map(find)).find(Boolean);
  }

  function byRecipe({ recipe, context = ROOT }: Deployment): CodeBase | undefined {
    const copied = recipe?.sources.flatMap((source) => nearest(byFolder, joinPath(context, source) ?? ROOT) ?? []);
    const runnable = unique(copied ?? []).filter((base) => base.unit?.kind !== 'library' && base.folder !== ROOT);
    return runnable.length === 1 ? runnable[0] : undefined;
  }

  function byBuild(deployment: Deployment, context: string): CodeBase | undefined {
    const dockerfile = deployment.recipe?.file ?? deployment.workloads.find((each) => each.dockerfile)?.dockerfile;
    const home = dockerfile ? folderOf(dockerfile) : context;
    const own = home === ROOT ? undefined : (byFolder.get(home) ?? nestedIn(home));
    if (own) return own;
    if (productInRecipe(deployment) && !byFolder.has(context)) return namedApp.exactly(deployment.name);
    const around = nearest(byFolder, home);
    if (around && around.folder !== ROOT) return around;
    const sameName = byName(deployment);
    if (sameName && isWithin(sameName.folder, context) && (sameName.unit?.kind === 'app' || !around)) return sameName;
    if (productInRecipe(deployment)?.role === 'store') return undefined;
    const loose = home === ROOT || around ? undefined : looseBase(home, facts);
    return loose ?? byFolder.get(context) ?? byRecipe(deployment) ?? sameName ?? fallback(context);
  }

  function nestedIn(folder: string): CodeBase | undefined {
    const nested = apps.filter((base) => isWithin(base.folder, folder));
    return nested.length === 1 ? nested[0] : undefined;
  }

  function fallback(context: string): CodeBase | undefined {
    return (
      nestedIn(context) ?? nearest(byFolder, context) ?? (bases.length === 0 ? looseBase(context, facts) : undefined)
    );
  }

  function byImage(deployment: Deployment): CodeBase | undefined {
    if (deployment.tech) return undefined;
    if (productInRecipe(deployment)?.role === 'store') return undefined;
    const isProject = [deployment.name, ...deployment.images].some((name) => coreOf(name) === coreOf(projectName));
    return byName(deployment) ?? (isProject ? (byFolder.get(ROOT) ?? nestedIn(ROOT)) : undefined);
  }

  const matches = new Map<Deployment, CodeBase>();
  for (const deployment of deployments) {
    const { context } = deployment;
    const isProcess = deployment.workloads[0].platform === 'process';
    const base =
      context === undefined
        ? byImage(deployment)
        : isProcess
          ? (nearest(byFolder, context) ?? namedApp.closely(deployment.name) ?? nestedIn(ROOT))
          : byBuild(deployment, context);
    if (base) matches.set(deployment, base);
  }
  shareImages(deployments, matches);
  return splitByEntryPoint(matches, deployments, facts, byFolder);
}

/** A deployment that runs the image of another one runs the same code. */
function shareImages(deployments: Deployment[], matches: Map<Deployment, CodeBase>): void {
  const byImage = new Map([...matches].flatMap(([{ images }, base]) => images.map((image) => [image, base] as const)));
  for (const deployment of deployments.filter((each) => !matches.has(each) && !each.tech && !each.context)) {
    const base = deployment.images.map((image) => byImage.get(image)).find(Boolean);
    if (base) matches.set(deployment, base);
  }
}

/** One module may hold several services, each with an entry point in a folder of its name, as Go's `cmd/cart`. */
function splitByEntryPoint(
  matches: Map<Deployment, CodeBase>,
  deployments: Deployment[],
  facts: Facts,
  byFolder: Map<string, CodeBase>,
): Map<Deployment, CodeBase> {
  const entryFiles = [...facts.all('marker').filter(({ name }) => name === 'main'), ...facts.all('recipe')];
  const entryFolders = unique(entryFiles.map(({ file }) => folderOf(file))).filter((folder) => !byFolder.has(folder));
  const entries = nameFinder(entryFolders, (folder) => [baseName(folder), baseName(folderOf(folder))]);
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
