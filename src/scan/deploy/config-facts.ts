import type { FactOf } from '../../model/fact';
import { formatAddress, parseAddress } from './address';
import { isAddressKey, isSecretKey, isTellingKey } from './config-keys';
import type { Entry } from './syntax/tree';
import { applyDefaults } from './variables';

type Holder = Pick<FactOf<'config'>, 'of' | 'set'>;

const PLAIN_VALUE = /^[\w./${}-]{1,120}(?::[\w.${}-]{1,40})?$/;
const IMAGE_KEY = /(?:image|repo|repository|image\.name)$/i;

/** Keeps the entries that can tell where something is, and of each only the part that tells it. */
export function configFacts(entries: Entry[], holder: Holder = {}): FactOf<'config'>[] {
  return entries.flatMap(({ key, text, range, inherited }) => {
    const value = safeValue(key, applyDefaults(text));
    if (value === undefined && !(text === '' && isAddressKey(key))) return [];
    return [{ kind: 'config', key, value, ...holder, ...(inherited && { inherited }), range }];
  });
}

function safeValue(key: string, text: string): string | undefined {
  const address = parseAddress(text);
  if (address?.scheme) return formatAddress(address);
  if (isSecretKey(key)) return undefined;
  if (IMAGE_KEY.test(key)) return PLAIN_VALUE.test(text) ? text : undefined;
  return address && (address.port || isTellingKey(key)) ? formatAddress(address) : undefined;
}
