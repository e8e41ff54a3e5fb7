import { groupBy, unique } from '../../../model/collections';
import { ROOT } from '../../../model/paths';
import { evidenceOf, type Facts } from '../located';
import type { Part } from '../project-map';
import { looseBase, type CodeBase } from './code-bases';
import { deployedAs, namesOf } from './deployed';
import type { Deployment } from './deployments';
import { processDuty, type Duty } from './duties';
import { findTooling } from './find-tooling';

interface CodeParts {
  parts: Part[];
  /** The folders of the units that are tooling. */
  ignored: string[];
}

/** Sorts the project's code into components, shared libraries and tooling. */
export function codeParts(
  bases: CodeBase[],
  deployments: Deployment[],
  matches: Map<Deployment, CodeBase>,
  facts: Facts,
  projectName: string,
): CodeParts {
  const deployed = groupBy(matches, ([, base]) => base.folder);
  const rest = bases.filter(({ folder }) => !deployed.has(folder));
  const tooling = findTooling(rest, deployed.size > 0, facts);
  const ignored = tooling.map(({ folder }) => folder);
  const kept = rest.filter((base) => !tooling.includes(base) && !isEmbeddedApp(base, bases));
  const neededFolders = new Set(bases.filter((base) => !tooling.includes(base)).flatMap(({ unit }) => unit?.dependsOn));
  const splitUnits = new Set([...matches.values()].map(({ unit }) => unit));
  const isApp = ({ folder, unit }: CodeBase): boolean =>
    unit?.kind === 'app' && !splitUnits.has(unit) && (folder === ROOT || !neededFolders.has(folder));
  if (deployed.size === 0 && !kept.some(isApp)) {
    // Beside services that are built elsewhere, loose scripts are only helpers.
    const onlyDeploys = kept.length === 0 && deployments.some(({ tech, images }) => !tech && images.length > 0);
    return { parts: onlyDeploys ? [] : wholeProject(kept, facts, projectName), ignored };
  }

  const runs = (base: CodeBase): boolean =>
    isApp(base) || (base.unit?.kind === 'cli' && !neededFolders.has(base.folder));
  const isShared = (base: CodeBase): boolean => !runs(base) && (base.folder !== ROOT || splitUnits.has(base.unit));
  const parts = [
    ...[...deployed.values()].flatMap((group) =>
      processesOf(
        group[0][1],
        group.map(([each]) => each),
        projectName,
      ),
    ),
    ...kept.filter(runs).map((base) => partOf(base, [], projectName)),
    ...kept.filter(isShared).map((base): Part => ({ ...partOf(base, [], 'shared'), role: 'shared' })),
  ];
  return { parts, ignored };
}

/** A front end that lies inside another app is built into it. */
function isEmbeddedApp({ folder, unit }: CodeBase, bases: CodeBase[]): boolean {
  const holds = (other: CodeBase): boolean => other.folder !== ROOT && folder.startsWith(`${other.folder}/`);
  return (
    unit?.kind === 'app' &&
    unit.ecosystem === 'npm' &&
    bases.some((other) => other.unit?.kind === 'app' && holds(other))
  );
}

/** A library, a CLI or loose scripts: one component, whose packages are its modules. */
function wholeProject(bases: CodeBase[], facts: Facts, projectName: string): Part[] {
  const main =
    bases.find(({ folder }) => folder === ROOT) ??
    bases.find(({ unit }) => unit?.kind === 'cli') ??
    bases[0] ??
    looseBase(ROOT, facts);
  if (!main) return [];
  const names = main.folder === ROOT || bases.length === 1 ? main.names : [];
  return [partOf({ ...main, paths: [ROOT], names }, [], projectName)];
}

/** One code base is one part, but for the processes that it is also run as: its workers and schedulers. */
function processesOf(base: CodeBase, deployments: Deployment[], projectName: string): Part[] {
  const byDuty = groupBy(deployments, ({ name, command }) => processDuty([name, ...command]));
  const containers = deployments.filter(({ workloads }) => workloads[0].platform !== 'process');
  // A worker that is the only container of its code is no second process.
  const isOnlyWorker = !byDuty.has(undefined) && (containers.length > 0 || processDuty(base.names) !== undefined);
  const groups = [...byDuty].flatMap(([duty, group]) => sideBySide(group).map((each) => ({ duty, group: each })));
  const main = groups.find(({ duty }) => duty === undefined) ?? (isOnlyWorker ? groups[0] : undefined);
  const first = { ...partOf(base, main?.group ?? [], projectName), duty: main?.duty };
  const twins = groups.filter((each) => each !== main).map(({ duty, group }) => twinOf(first, group, duty));
  return [first, ...twins];
}

/** Services of one compose file that run different commands are different parts. Any others are the same one again. */
function sideBySide(deployments: Deployment[]): Deployment[][] {
  const [first, ...others] = deployments;
  const commandOf = ({ command, recipe }: Deployment): string => `${recipe?.file} ${command.join(' ')}`;
  const isApart = (other: Deployment): boolean =>
    other.workloads[0].platform === 'compose' &&
    other.workloads[0].file === first?.workloads[0].file &&
    commandOf(other) !== commandOf(first);
  const apart = others.filter(isApart);
  return [deployments.filter((each) => !apart.includes(each)), ...apart.map((each) => [each])];
}

function twinOf(main: Part, deployments: Deployment[], duty: Duty | undefined): Part {
  const names = unique(deployments.flatMap(namesOf));
  const id = names.find((name) => name === duty) ?? names[0] ?? main.id;
  const evidence = deployments.map((deployment) => deployment.evidence);
  return {
    ...main,
    id,
    names: unique([id, ...names]),
    evidence,
    duty,
    twinOf: main.id,
    deployed: deployedAs(deployments),
  };
}

function partOf(base: CodeBase, deployments: Deployment[], fallbackName: string): Part {
  const containers = deployments.filter(({ workloads }) => workloads[0].platform !== 'process');
  const names = unique([...containers.flatMap(namesOf), ...base.names]);
  // A service that is named `cart-http` after how it is run is still the cart.
  const id =
    base.names.find((name) => names[0]?.startsWith(`${name}-`) && containers.length > 1) ?? names[0] ?? fallbackName;
  const { kind = 'app', language, description, dependencies = [], dependsOn = [] } = base.unit ?? {};
  const workloads = containers.flatMap((container) => container.workloads);
  const ownsManifest = base.unit?.folder === base.folder;
  return {
    id,
    role: 'code',
    names: unique([id, ...names]),
    paths: base.paths,
    evidence: [base.evidence, ...[...dependencies.slice(0, 1), ...workloads.slice(0, 1)].map(evidenceOf)],
    code: {
      kind,
      language,
      description: ownsManifest ? description : undefined,
      dependencies: ownsManifest ? dependencies.filter(({ dev }) => !dev) : [],
      dependsOn,
      files: 0,
      serves: [],
      ports: [],
    },
    deployed: deployedAs(deployments),
  };
}
