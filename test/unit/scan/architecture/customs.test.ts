import assert from 'node:assert/strict';
import { resolveUsages } from '../../../../src/scan/architecture/resolve-usages';
import { extractFacts } from '../../../../src/scan/extract';
import { parsers } from '../test-parsers';
import { check, type Files, scan, server } from './check';

const servers = (names: string, code = ''): Files =>
  Object.assign({}, ...names.split(' ').map((name) => server(name, code)));

const javaApp = (folder: string, code: string): Files => ({
  [`${folder}/pom.xml`]: `<project><artifactId>${folder.split('.').at(-1)}</artifactId><packaging>war</packaging></project>`,
  [`${folder}/A.java`]: code,
});

async function techsIn(path: string, text: string): Promise<(string | undefined)[]> {
  const { map } = await scan(server('api'));
  const { facts } = await extractFacts(path, text, parsers);
  return resolveUsages(path, facts, map).flatMap((usage) => (usage.kind === 'tech' ? [usage.tech] : []));
}

describe('the ways in which projects are laid out', () => {
  it('a folder that is named like a Java package', () =>
    check({ ...javaApp('tools.acme.shop.cart', ''), ...javaApp('tools.acme.shop.till', '') }, 'cart till', ''));

  it('an image of the whole project, which runs its largest app', () =>
    check(
      {
        'compose.yaml': 'services: { shop: { image: acme/shop } }',
        ...servers('apps/stats apps/store'),
        'apps/store/a.js': '',
      },
      'shop stats',
      '',
    ));

  it('an image that has only a word in common with the one app left over', () =>
    check(
      { 'compose.yaml': 'services: { acme-front: { image: acme/a } }', ...servers('front-react cart') },
      'acme-front cart',
      '',
    ));

  it('one program that is told which service to be', () =>
    check(
      {
        'compose.yaml': 'services: { cart: { build: ., command: shop cart }, till: { build: ., command: shop till } }',
        'go.mod': 'module shop',
        'main.go': 'package main\nfunc main() {}',
        'services/cart/a.go': 'package cart\nimport "github.com/redis/go-redis"',
        'services/till/a.go': 'package till',
      },
      'cart redis till',
      'cart>redis',
    ));

  it('a proxy that only its configuration shows', () =>
    check(
      { ...servers('cart till'), 'site.conf': 'ProxyPass /a http://cart\nProxyPass /b http://till' },
      'apache cart till',
      'apache>cart apache>till',
    ));

  it('a Dockerfile that only wraps a product', () =>
    check(
      {
        'compose.yaml':
          'services: { db: { build: db }, maildev: { build: { context: api, dockerfile: mail.Dockerfile } }, pgtest: { image: postgres } }',
        'db/Dockerfile': 'FROM mysql',
        'db/fill.py': 'import json',
        'api/mail.Dockerfile': 'FROM node\nRUN npm i -g maildev',
        ...server('api', "import 'mysql2';"),
      },
      'api db',
      'api>db',
    ));

  it('a proxy that learns its routes from the environment of each service', () =>
    check(
      {
        'compose.yaml': `
          services:
            door: { image: nginxproxy/nginx-proxy }
            login: { image: acme/login, environment: [VIRTUAL_HOST=id.shop.org] }
            till: { image: acme/till, environment: [ID_URL=https://id.shop.org] }`,
      },
      'door login till',
      'door>login till>login',
    ));

  it('a service that waits for a dashboard', () =>
    check(
      {
        'compose.yaml': 'services: { api: { build: api, depends_on: [grafana] }, grafana: { image: grafana } }',
        ...server('api'),
      },
      'api grafana',
      '',
    ));

  it('other setups below the compose folder', () =>
    check(
      {
        'docker/compose.yml': 'services: { cart: { image: acme/cart } }',
        'docker/cluster/compose.yml': 'services: { peer: { image: acme/peer } }',
      },
      'cart',
      '',
    ));
});

describe('the ways in which services name each other', () => {
  it('a setting with a word that usually means a link', async () => {
    const reads = server('till', 'const a = [process.env.CONTACT_SERVICE_URL, process.env.CART_PUBLIC_URL];');
    await check({ ...servers('cart contact'), ...reads }, 'cart contact till', 'till>contact');
  });

  it('a local URL under the name of a service', () =>
    check(
      { ...server('cart'), ...server('till', "const peers = { cart: 'http://localhost:7001' };") },
      'cart till',
      'till>cart',
    ));

  it('a list of all addresses in every service, of which each uses some', () => {
    const names = ['cart', 'mail', 'ship', 'stock', 'till'];
    const book = `class Hosts { ${names.map((name) => `String ${name.toUpperCase()}_SERVICE_URL = "http://${name}";`).join('\n')} }`;
    const files = names.map((name) => ({ ...javaApp(name, ''), [`${name}/Hosts.java`]: book }));
    const call = { 'till/A.java': 'class A { void a() { rest.getForObject(Hosts.CART_SERVICE_URL); } }' };
    return check(Object.assign({}, ...files, call), names.join(' '), 'till>cart');
  });

  it('a Micronaut client', () =>
    check(
      { ...javaApp('cart', ''), ...javaApp('till', '@Client(id = "cart") interface A {}') },
      'cart till',
      'till>cart',
    ));

  it('the issuer of tokens', () =>
    check(
      {
        'compose.yaml': 'services: { login: { image: keycloak } }',
        ...javaApp('cart', ''),
        'cart/application.properties': 'jwt.issuer-uri=http://localhost:9999/realms/shop',
      },
      'cart login',
      'cart>login',
    ));

  it('Dapr, without its sidecars', () =>
    check(
      {
        'compose.yaml': 'services: { bus: { image: rabbitmq }, till-dapr: { image: daprio/daprd } }',
        'dapr/pubsub.yaml': 'kind: Component\nmetadata: { name: events }\nspec: { type: pubsub.rabbitmq }',
        ...Object.fromEntries(
          ['cart', 'till'].map((name) => [`${name}/${name}.csproj`, '<Project Sdk="Microsoft.NET.Sdk.Web"/>']),
        ),
        'till/A.cs': 'dapr.PublishEventAsync("events", "sold", a); DaprClient.CreateInvokeHttpClient("cart");',
        'cart/A.cs': 'class A { [Topic("events", "sold")] void B() {} }',
      },
      'bus cart till',
      'bus>cart till>bus till>cart',
    ));

  it('a registry keeps its arrows, however many', async () => {
    const names = [...'abcdefghi'].map((letter) => `app-${letter}`);
    const apps = names.map((name) => `  ${name}: { image: acme/${name}, environment: [CONSUL_HOST=consul] }`);
    const { connections } = await scan({
      'compose.yaml': `services:\n  consul: { image: consul }\n${apps.join('\n')}`,
    });
    assert.equal(connections.length, names.length);
  });
});

describe('third parties', () => {
  it('are in use through their API, even those that get no box', async () => {
    assert.deepEqual(await techsIn('api/a.js', "fetch('https://api.mixpanel.com/track');"), ['mixpanel']);
  });

  it('are not in use through a link to their pages', async () => {
    assert.deepEqual(await techsIn('api/a.js', "const a = ['https://discord.com/invite/a', 'https://sentry.io'];"), []);
    assert.deepEqual(await techsIn('api/a.js', "const a = 'https://discord.com/api/webhooks/1';"), ['discord']);
  });

  it('are known by a client that is named by custom', async () => {
    const imports = [
      'influxdb3-client',
      '@mixpanel/node',
      'redis-mock',
      'chroma-js',
      'passport-github',
      '@vercel/node',
    ];
    const techs = await techsIn('api/a.js', imports.map((name) => `import '${name}';`).join('\n'));
    assert.deepEqual(techs, ['influxdb', 'mixpanel', undefined, undefined, 'passport', undefined]);
  });

  it('do not include hosts of fonts and scripts', () =>
    check(server('api', "fetch('https://fonts.googleapis.com/css'); fetch('https://unpkg.com/a');"), 'api', ''));
});

describe('a technology with no import of its own', () => {
  const uses: [path: string, text: string, techs: string[]][] = [
    ['a.js', "knex({ client: 'mysql2' }); chart({ client: 'Oracle Corp' });", ['mysql']],
    [
      'a.js',
      "import 'drizzle-orm/node-postgres'; import 'drizzle-orm/mysql-core';",
      ['drizzle', 'postgres', 'drizzle'],
    ],
    ['a.js', "const AWS = require('aws-sdk'); new AWS.DynamoDB.DocumentClient();", ['aws', 'dynamodb']],
    ['a.js', "import 'npm:stripe@14'; import 'https://esm.sh/@supabase/supabase-js@2';", ['stripe', 'supabase']],
    ['a.py', "DATABASES = {'a': {'ENGINE': 'django.db.backends.mysql'}}", ['mysql']],
    ['a.go', 'package a\nfunc f() { sql.Open("pgx", dsn) }', ['postgres']],
    ['A.cs', 'options.UseSqlServer(a); var b = new MongoDB.Driver.MongoClient(c);', ['sqlserver', 'mongodb']],
    ['A.java', 'class A { void b() { com.stripe.Stripe.apiKey = c; /* com.twilio.Twilio */ } }', ['stripe']],
    ['config/default.json', '{ "cache": { "url": "redis://memo" } }', ['redis']],
    ['config.toml', '[redis]\nhost = "memo.internal"', ['redis']],
  ];
  for (const [path, text, techs] of uses) {
    it(text.replaceAll('\n', ' '), async () => assert.deepEqual(await techsIn(`api/${path}`, text), techs));
  }
});
