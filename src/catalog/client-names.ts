import { isPlainWord, techForSpoken } from './lookup';
import type { Technology } from './technology';

const WORD_BREAK = /[^a-z\d]+/;
const VERSION = /^v?\d+$/;
const TRAILING_DIGITS = /\d+$/;
const CODE_HOST = /^(?:github|gitlab)\.com\/[^/]+\//;
const MAVEN_GROUP = /^[^:]*:/;
const SHORTEST_NAME = 4;

/** All that a client's name holds beside the name of its product. */
const CLIENT_WORDS = new Set(
  'client sdk driver connector api async aio node nodejs python py go java jdbc dotnet net rs ruby php'.split(' '),
);
/** Their packages are for building and hosting. */
const NO_SERVICES = ['cloud', 'deployment', 'developer-tool'];

/**
 * No table holds every client, but most are named by custom: `influxdb3-client`, `@mixpanel/node`, `go-nats`.
 * Any other word in the name, as in `redis-mock` or `passport-github`, makes it something else, and a bare name
 * may be a namesake.
 */
export function techForClientName(packageName: string): Technology | undefined {
  const written = packageName.toLowerCase().replace(CODE_HOST, '').replace(MAVEN_GROUP, '');
  const words = written.split(WORD_BREAK).filter((word) => word !== '' && !VERSION.test(word));
  const [product = '', ...others] = new Set(words.filter((word) => !CLIENT_WORDS.has(word)));
  if (others.length > 0 || product.length < SHORTEST_NAME || !words.some((word) => CLIENT_WORDS.has(word)))
    return undefined;
  const name = techForSpoken(product) ? product : product.replace(TRAILING_DIGITS, '');
  const tech = isPlainWord(name) ? undefined : techForSpoken(name);
  return tech && !NO_SERVICES.includes(tech.category) ? tech : undefined;
}
