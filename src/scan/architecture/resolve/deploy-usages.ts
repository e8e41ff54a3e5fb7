import { techForImage, techForSpoken } from '../../../catalog/lookup';
import type { Proxy } from '../../../model/deploy-fact';
import type { FactOf } from '../../../model/fact';
import { isWithin } from '../../../model/paths';
import type { Usage } from '../../../model/usage';
import { isLocal, parseAddress } from '../../deploy/address';
import { isAddressKey, isChoiceKey, keyWords } from '../../deploy/config-keys';
import { CHART_VALUES } from '../../deploy/formats/helm';

import { asProduct, plainName } from '../parts/deployments';
import { INGRESS_ID } from '../parts/ingress';
import type { Part } from '../project-map';
import { flowTo, placeOf, reach, type Site } from './flow-usages';
import { isInboundKey } from './key-meaning';
import { isThirdParty } from './outside-hosts';
import { targetOfAddress, targetOfName, targetOfTech, type Target } from './targets';

const OPEN_SERVICE_TYPES = ['LoadBalancer', 'NodePort'];
const EXAMPLE_FILE = /env[^/]*$/;

function workloadSite(name: string, site: Site): Site {
  const { workload, render } = site.directory;
  return { ...site, owner: workload(render(site.file, name)) };
}

export function workloadUsages({ name, image, product }: FactOf<'workload'>, site: Site): Usage[] {
  const tech = asProduct(product ? techForSpoken(product) : techForImage(image ?? ''));
  if (!tech) return [];
  const place = placeOf(workloadSite(name, site));
  return [{ kind: 'tech', via: 'deployment', name: image ?? tech.name, tech: tech.id, ...place }];
}

export function configUsages(fact: FactOf<'config'>, fileSite: Site): Usage[] {
  const { key, of, set, inherited } = fact;
  const { directory, file } = fileSite;
  if (set || isInboundKey(key)) return set === CHART_VALUES ? valueUsages(fact, fileSite) : [];
  const site = of ? workloadSite(of, fileSite) : { ...fileSite, owner: directory.configOwnerOf(file) };
  const target = site.owner && !isOverridden(fact, site) ? targetOfConfig(fact, site) : undefined;
  if (!target || (target.host && !isThirdParty(target.host, key, false))) return [];
  // An environment that many services share says little about any one whose code can speak for itself.
  if (inherited && site.owner?.code?.files && target.part?.code) return [];
  const isExample = !of && EXAMPLE_FILE.test(file);
  if (isExample && target.host) return [];
  const hint = target.hint || site.owner?.tech !== undefined || (isExample && !target.scheme && !isChoiceKey(key));
  return reach({ ...target, hint }, { via: of ? 'deployment' : 'setting', name: key }, site);
}

/** A local address that another profile or the deployment replaces is only for the developer's machine. */
function isOverridden({ key, value = '' }: FactOf<'config'>, { directory, owner }: Site): boolean {
  const isOnThisMachine = (address: string): boolean => isLocal(parseAddress(address)?.host ?? 'unknown');
  return isOnThisMachine(value) && !directory.valuesOf(key, owner).every(isOnThisMachine);
}

function targetOfConfig({ key, value }: FactOf<'config'>, site: Site): Target | undefined {
  if (!value) return targetOfName(key, site);
  const chosen = isChoiceKey(key) ? asProduct(techForSpoken(value)) : undefined;
  if (chosen) return targetOfTech(chosen, site);
  const isAddress = isAddressKey(key) || value.includes('://') || (value.includes(':') && !key.endsWith('mage'));
  return isAddress ? targetOfAddress(site.directory.render(site.file, value), key, site) : undefined;
}

/** A chart that opens a Service through its values: `api.service.type: LoadBalancer`. */
function valueUsages({ key, value = '' }: FactOf<'config'>, site: Site): Usage[] {
  if (!OPEN_SERVICE_TYPES.includes(value)) return [];
  const { named, render } = site.directory;
  const names = [key.split('.')[0] ?? '', ...(keyWords(key)[0] === 'service' ? [render(site.file, '${.}')] : [])];
  return exposure(names.map(named.closely).find(Boolean), `has a ${value} Service`, site);
}

export function linkUsages({ of, to, how }: FactOf<'link'>, fileSite: Site): Usage[] {
  const part = fileSite.directory.workload(to);
  const order = how === 'awaits' && ({ channel: 'other', hint: true } as const);
  return flowTo(part && { part }, { via: 'deployment', name: to, ...order }, workloadSite(of, fileSite));
}

function exposure(part: Part | undefined, how: string, site: Site): Usage[] {
  return part ? [{ kind: 'exposure', partId: part.id, how, ...placeOf({ ...site, owner: part }) }] : [];
}

export function publishedUsages({ of, port, open }: FactOf<'published'>, site: Site): Usage[] {
  const how = port ? `publishes port ${port}` : 'is open to the outside';
  return open ? exposure(workloadSite(of, site).owner, how, site) : [];
}

export function serviceUsages({ name, selector, type = '' }: FactOf<'service'>, site: Site): Usage[] {
  if (!OPEN_SERVICE_TYPES.includes(type)) return [];
  return exposure(site.directory.selected(site.file, name, selector), `has a ${type} Service`, site);
}

export function forwardUsages({ proxy, target: address, entry, host, path }: FactOf<'forward'>, site: Site): Usage[] {
  const rendered = site.directory.render(site.file, address);
  const proxySite = { ...site, owner: proxyOf(proxy, site) };
  const target = targetOfAddress(rendered, '', proxySite);
  if (!target?.part) return [];
  const flows = flowTo(target, { via: 'address', name: address, path }, proxySite);
  if (proxy !== 'ingress' && proxy !== 'traefik') return flows;
  const route = `${plainName(site.directory.render(site.file, host ?? ''))}${path ?? ''}`;
  const how = `is routed to by ${entry ? plainName(entry).trim() : 'Traefik'}${route ? ` at ${route}` : ''}`;
  return [...flows, ...exposure(target.part, how, site)];
}

/** Whose routes these are: of the part that mounts the file, else of the one that holds it, else of that product. */
function proxyOf(proxy: Proxy, { directory, file, owner }: Site): Part | undefined {
  if (proxy === 'dev-server') return owner;
  if (proxy === 'ingress') return directory.byId.get(INGRESS_ID);
  const product = techForSpoken(proxy)?.id;
  const running = directory.components.filter(({ tech }) => tech && tech === product);
  const mounting = running.find(({ deployed }) => deployed?.mounts.some((mount) => isWithin(file, mount)));
  if (mounting || proxy === 'traefik') return mounting ?? running[0];
  return owner?.paths.includes('.') ? (running[0] ?? owner) : (owner ?? running[0]);
}
