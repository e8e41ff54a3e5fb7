import { keyWords } from '../../deploy/config-keys';

const PUBLIC_HOST = /^(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|co|ai|app|cloud|me|info|tv|gov|edu|xyz|sh|so|[a-z]{2})$/i;
const PLACEHOLDER = /(?:^|[.-])(?:example|test|your|my|foo|domain|company|acme|localhost|xxx)[\w-]*\.|\.(?:db|js|py)$/i;
const API_HOST = /^(?:[\w-]+[.-])?(?:api|apis|graph|rest|ws|gateway)\d*[.-]|api[\w-]*\.\w+$/i;
const SECOND_LEVEL = new Set(['co', 'com', 'org', 'gov', 'ac']);
const CALLING_WORDS = new Set(['api', 'endpoint', 'git', 'client', 'feign']);

export function isPublicHost(host: string): boolean {
  return PUBLIC_HOST.test(host);
}

/** Most addresses in code are links and namespaces. One that is called, or that reads as an API, is a third party. */
export function isThirdParty(host: string, key: string, called: boolean): boolean {
  if (PLACEHOLDER.test(host)) return false;
  return called || API_HOST.test(host) || keyWords(key).some((word) => CALLING_WORDS.has(word));
}

/** `weather` for `api.weather.co.uk`. */
export function nameOfHost(host: string): string {
  const labels = host.toLowerCase().split('.').slice(0, -1);
  return labels.findLast((label) => !SECOND_LEVEL.has(label)) ?? host;
}
