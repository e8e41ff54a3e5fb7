import { techForImage, techForSpoken } from '../../../catalog/lookup';
import type { Technology } from '../../../catalog/technology';
import { groupBy, unique } from '../../../model/collections';
import type { Platform } from '../../../model/deploy-fact';
import { baseName, folderOf, isWithin } from '../../../model/paths';
import { squash } from '../../../model/text';
import { withoutVariables } from '../../deploy/variables';
import type { Facts, Located } from '../located';
import { imageName, stemOf } from '../part-names';
import { isTestVariant, isToolingName } from '../tooling';
import type { Render } from './charts';

type Workload = Located<'workload'>;

/** Every workload of one name, across files and platforms. The most authoritative comes first. */
export interface Deployment {
  name: string;
  workloads: [Workload, ...Workload[]];
  tech?: Technology;
  /** The Dockerfile that it is built with. */
  recipe?: Located<'recipe'>;
  context?: string;
  /** The last part of each of its images' names. */
  images: string[];
  command: string[];
  /** Only an add-on or another way to deploy has it. */
  extra?: boolean;
}

const PLATFORM_ORDER: Platform[] = ['aspire', 'compose', 'kubernetes', 'helm', 'terraform', 'process'];
const MAIN_COMPOSE_FILE = /^(?:docker-)?compose\.ya?ml$/;
const ADD_ON_FOLDER = /(?:^|\/)(?:extras?|add-?ons?|optional|contrib)\//;
const EDGE_DASHES = /^[-_.]+|[-_.]+$/g;
const PRODUCT_ROLES = new Set(['store', 'cache', 'queue', 'gateway', 'third-party', 'ops']);

export function findDeployments(facts: Facts, ignored: string[], render: Render): Deployment[] {
  const recipes = new Map(facts.all('recipe').map((recipe) => [recipe.file, recipe]));
  const namedRecipes = new Map([...recipes].map(([file, recipe]) => [squash(baseName(folderOf(file))), recipe]));
  const all = facts
    .all('workload')
    .filter(({ file }) => !isTestVariant(file) && !ignored.some((folder) => isWithin(file, folder)))
    .map((workload) => rendered(workload, render))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const byName = groupBy(all, ({ name }) => name);
  const drawn = all
    .filter(({ name, oneOff }) => name !== '' && !oneOff && !isToolingName(name))
    .filter(({ name }) => !all.some(({ base, name: other }) => base === name && other !== name && isTemplate(name)))
    .map((workload) => extended(workload, byName.get(workload.base ?? '')?.[0]));
  const identityOf = ({ platform, name, file }: Workload): string =>
    platform === 'process' ? `${folderOf(file)} ${name}` : squash(stemOf(name));
  const isMain = mainSetup(drawn);
  return [...groupBy(drawn, identityOf).values()].map((workloads) => {
    const deployment = merge(workloads);
    const dockerfile = workloads.find((workload) => workload.dockerfile)?.dockerfile;
    const recipe = recipes.get(dockerfile ?? '') ?? namedRecipes.get(squash(deployment.name));
    return { ...deployment, recipe, extra: !workloads.some(isMain) };
  });
}

/**
 * The main setup is that of the first platform. Of compose files it is those that `docker compose up` reads, and where
 * there are only variants, what most of them agree on.
 */
function mainSetup(workloads: Workload[]): (workload: Workload) => boolean {
  const all = workloads.filter(({ platform }) => platform === workloads[0]?.platform);
  const plain = all.filter((workload) => !isVariant(workload));
  const files = unique(all.map(({ file }) => file));
  const agreed = [...groupBy(all, ({ name }) => name).values()].filter((same) => same.length * 2 > files.length).flat();
  const main = new Set([plain, agreed, all].find((each) => each.length > 0));
  return (workload) => main.has(workload);
}

function isVariant({ platform, file }: Workload): boolean {
  return ADD_ON_FOLDER.test(file) || (platform === 'compose' && !MAIN_COMPOSE_FILE.test(baseName(file)));
}

const TEMPLATE_NAME = /base|common|default|template/;

function isTemplate(name: string): boolean {
  return TEMPLATE_NAME.test(name);
}

export function plainName(name: string): string {
  return withoutVariables(name).replace(EDGE_DASHES, '');
}

function rendered(workload: Workload, render: Render): Workload {
  const { file, name, image } = workload;
  const labels = workload.labels?.map((label) => render(file, label));
  return { ...workload, name: plainName(render(file, name)), image: image && render(file, image), labels };
}

function rankOf(workload: Workload): number {
  const { platform, file } = workload;
  return PLATFORM_ORDER.indexOf(platform) * 100 + (isVariant(workload) ? 50 : 0) + file.split('/').length;
}

function extended(workload: Workload, base: Workload | undefined): Workload {
  if (!base) return workload;
  const { image = base.image, context = base.context, dockerfile = base.dockerfile } = workload;
  return { ...workload, image, context, dockerfile };
}

function merge(workloads: Deployment['workloads']): Deployment {
  const built = workloads.find(({ context }) => context !== undefined);
  const [first] = workloads;
  return {
    name: workloads.length > 1 || first.platform === 'kubernetes' ? stemOf(first.name) : first.name,
    workloads,
    tech: commonest(workloads.flatMap((workload) => productOf(workload) ?? [])),

    context: built?.context,
    images: unique(workloads.flatMap(({ image }) => plainName(imageName(image ?? '')) || [])),
    command: workloads.find(({ command }) => command?.length)?.command ?? [],
  };
}

/** A store, queue, gateway or other product that is run as it is; not a language or a framework to build on. */
export function asProduct(tech: Technology | undefined): Technology | undefined {
  return tech && PRODUCT_ROLES.has(tech.role) ? tech : undefined;
}

const VENDOR_PREFIX = /^(?:Azure|AWS)|(?:Flexible)?Server$/g;

function productOf({ image, product }: Workload): Technology | undefined {
  if (product) return asProduct(techForSpoken(product) ?? techForSpoken(product.replace(VENDOR_PREFIX, '')));
  return image ? asProduct(techForImage(image)) : undefined;
}

/** Where compose files offer alternatives under one name, the one that most of them use is drawn. */
function commonest(techs: Technology[]): Technology | undefined {
  return [...groupBy(techs, ({ id }) => id).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
