import { techForSpoken } from '../../../catalog/lookup';
import type { FactOf } from '../../../model/fact';
import type { Usage } from '../../../model/usage';
import { isLocal, parseAddress } from '../../deploy/address';
import { isAddressKey, isChoiceKey, keyWords } from '../../deploy/config-keys';
import { TEMPLATE_VALUES } from '../../deploy/variables';
import { asProduct } from '../product';
import { openService, workloadSite } from './deploy-usages';
import { reach, type Site } from './flow-usages';
import { isInboundKey } from './key-meaning';
import { isThirdParty } from './outside-hosts';
import { targetOfAddress, targetOfName, targetOfTech, type Target } from './targets';

const EXAMPLE_FILE = /env[^/]*$/;

export function configUsages(fact: FactOf<'config'>, fileSite: Site): Usage[] {
  const { key, of, set, inherited } = fact;
  const { directory, file } = fileSite;
  if (set || isInboundKey(key, directory)) return set === TEMPLATE_VALUES ? valueUsages(fact, fileSite) : [];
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
  const isAddress =
    isAddressKey(key) || value.includes('://') || (value.includes(':') && !keyWords(key).includes('image'));
  return isAddress ? targetOfAddress(site.directory.render(site.file, value), key, site) : undefined;
}

/** A chart that opens a Service through its values: `api.service.type: LoadBalancer`. */
function valueUsages({ key, value = '' }: FactOf<'config'>, site: Site): Usage[] {
  const { named, render } = site.directory;
  const names = [key.split('.')[0] ?? '', ...(keyWords(key)[0] === 'service' ? [render(site.file, '${.}')] : [])];
  return openService(value, names.map(named.closely).find(Boolean), site);
}
