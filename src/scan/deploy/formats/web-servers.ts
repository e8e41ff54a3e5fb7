import type { DeployFact, Proxy } from '../../../model/deploy-fact';
import type { Range } from '../../../model/place';
import { wordsOf } from '../../text/words';
import { cleanAddress, parseAddress } from '../address';
import { linesOf } from '../syntax/lines';
import { applyDefaults, fillVariables } from '../variables';

interface Directive {
  name: string;
  values: string[];
  range: Range;
}

const DIRECTIVE_END = /;|(?<=\s)[{}](?=\s|$)/;
const QUOTES = /["']/g;
const NGINX_PASS = /^(?:proxy|grpc|fastcgi|uwsgi)_pass$/;
const CADDY_VARIABLE = /\{\$(\w+(?::[^{}]*)?)\}/g;

function directivesOf(text: string): Directive[] {
  return linesOf(text).flatMap(({ text: line, range }) =>
    line.split(DIRECTIVE_END).flatMap((piece) => {
      const [name, ...values] = wordsOf(piece.replace(QUOTES, ''));
      return name ? [{ name, values, range }] : [];
    }),
  );
}

function forward(proxy: Proxy, written: string | undefined, path: string | undefined, range: Range): DeployFact[] {
  const target = written && cleanAddress(applyDefaults(written));
  return target ? [{ kind: 'forward', proxy, target, path: path?.startsWith('/') ? path : undefined, range }] : [];
}

function readNginx(directives: Directive[]): DeployFact[] {
  const upstreams = new Map<string, string>();
  const variables = new Map<string, string>();
  let upstream: string | undefined;
  for (const { name, values } of directives) {
    const [first = '', second = ''] = values;
    if (name === 'upstream') upstream = first;
    if (name === 'server' && upstream && !upstreams.has(upstream)) upstreams.set(upstream, first);
    if (name === 'set') variables.set(first.slice(1), second);
  }
  let location: string | undefined;
  return directives.flatMap(({ name, values, range }) => {
    if (name === 'location') location = values.at(-1);
    if (!NGINX_PASS.test(name)) return [];
    const target = fillVariables(applyDefaults(values[0] ?? ''), (variable) => variables.get(variable));
    const server = upstreams.get(parseAddress(target)?.host ?? '');
    return forward('nginx', server && cleanAddress(applyDefaults(server)) ? server : target, location, range);
  });
}

function readApache({ name, values, range }: Directive): DeployFact[] {
  if (!['ProxyPass', 'ProxyPassMatch', 'BalancerMember'].includes(name)) return [];
  return forward(
    'apache',
    values.find((value) => value.includes('://')),
    values[0],
    range,
  );
}

function readHaproxy({ name, values, range }: Directive): DeployFact[] {
  return name === 'server' ? forward('haproxy', values[1], undefined, range) : [];
}

/** A `.conf` file may be for nginx or for Apache, and its directives tell which. */
export function readServerConfig(text: string): DeployFact[] {
  const directives = directivesOf(text);
  return [...readNginx(directives), ...directives.flatMap(readApache)];
}

export function readHaproxyConfig(text: string): DeployFact[] {
  return directivesOf(text).flatMap(readHaproxy);
}

export function readCaddyfile(text: string): DeployFact[] {
  let handled: string | undefined;
  return directivesOf(text.replace(CADDY_VARIABLE, '${$1}')).flatMap(({ name, values, range }) => {
    if (name.startsWith('handle') || name === 'route') handled = values[0];
    if (name !== 'reverse_proxy' && name !== 'php_fastcgi') return [];
    const path = values.find((value) => value.startsWith('/')) ?? handled;
    return forward(
      'caddy',
      values.find((value) => !'/@*'.includes(value.charAt(0))),
      path,
      range,
    );
  });
}
