import type { FactOf } from '../../../model/fact';
import type { Usage } from '../../../model/usage';
import { cleanAddress, parseAddress } from '../../deploy/address';
import { flowTo, reach, type Site } from './flow-usages';
import { isInboundKey } from './key-meaning';
import { isHomePage, isThirdParty } from './outside-hosts';
import { targetOfAddress, targetOfSetting } from './targets';

/** Frameworks come with a file of defaults for every service that they support. */
const STOCK_CONFIG = /(?:^|\/)config\/\w+\.php$/;

export function addressUsages(fact: FactOf<'address'>, site: Site): Usage[] {
  const { value, called = false, defaultOf } = fact;
  const name = defaultOf ?? fact.name ?? '';
  const isOverridden = defaultOf !== undefined && site.directory.valuesOf(defaultOf, site.owner).length > 0;
  if (isOverridden || isInboundKey(name, site.directory)) return [];
  const target = targetOfAddress(value, name, site);
  if (target?.host && !isThirdParty(target.host, name, called)) return [];
  if (target?.tech && !called && !defaultOf && isHomePage(value)) return [];
  const shown = target?.host || target?.tech?.role === 'third-party' ? parseAddress(value)?.host : cleanAddress(value);
  const hint = target?.hint || (defaultOf !== undefined && STOCK_CONFIG.test(site.file));
  return reach(target && { ...target, hint }, { via: 'address', name: shown ?? value }, site);
}

export function settingUsages({ name, fallback }: FactOf<'setting'>, site: Site): Usage[] {
  const target = targetOfSetting(name, fallback, site);
  if (target?.host && !isThirdParty(target.host, name, false)) return [];
  // Frameworks read the settings of every store that they could use, so a read shows no store to exist.
  const hint = target && !target.part && !target.host;
  return reach(hint ? { ...target, hint } : target, { via: 'setting', name }, site);
}

export function rpcUsages({ service, role }: FactOf<'rpc'>, site: Site): Usage[] {
  if (role !== 'client') return [];
  const { serving, named } = site.directory;
  const servers = serving(service);
  const part = servers.length === 1 ? servers[0] : named.closely(service);
  return flowTo(part && { part }, { via: 'rpc', name: service, channel: 'grpc' }, site);
}
