import assert from 'node:assert/strict';
import { coreOf, imageName, stemOf } from '../../../../src/scan/architecture/part-names';
import { titleOf } from '../../../../src/scan/text/title';
import { deployment, scan, server } from './check';

describe('names', () => {
  it('read as a person would write them', () => {
    const names = ['cartservice', 'order_api', 'PaymentProcessor', 'eShop', 'user-postgresql', 'observer'];
    assert.deepEqual(names.map(titleOf), [
      'Cart Service',
      'Order API',
      'Payment Processor',
      'eShop',
      'User PostgreSQL',
      'Observer',
    ]);
  });

  it('are split where they are run together, but for the names of products', () => {
    const names = ['eurekaregistry', 'user-mongodb', 'bank-of-tides', 'OrdersSQSQueue', 'lint-vscode'];
    assert.deepEqual(names.map(titleOf), [
      'Eureka Registry',
      'User MongoDB',
      'Bank of Tides',
      'Orders SQS Queue',
      'Lint VS Code',
    ]);
  });

  it('drop a word that most of them start with, and are never the same', async () => {
    const folders = ['acme-cart', 'acme-mail', 'acme-ship', 'acme-till', 'new/web', 'old/web'];
    const { nodes } = await scan(Object.assign({}, ...folders.map((folder) => server(folder))));
    assert.deepEqual(
      nodes
        .slice(1)
        .map(({ name }) => name)
        .sort(),
      ['Cart', 'Mail', 'Ship', 'Till', 'Web', 'Web (old/web)'],
    );
  });

  it('lose what only decorates them', () => {
    assert.deepEqual(['cart-deployment', 'cart-v2', 'cart2'].map(stemOf), ['cart', 'cart', 'cart2']);
    assert.deepEqual(['CartService', 'cart-api-svc', 'api'].map(coreOf), ['cart', 'cart', 'api']);
    assert.equal(imageName('registry.test:5000/shop/cart:1.2'), 'cart');
  });
});

describe('a drawn part', () => {
  it('says what it is', async () => {
    const { nodes } = await scan({
      ...server('api', "import 'pg';"),
      'compose.yml': 'services: { db: { image: postgres } }',
    });
    assert.deepEqual(
      nodes.map(({ name, blurb, tier, tech }) => [name, blurb, tier, tech]),
      [
        ['Shop', '2 parts, JavaScript', undefined, undefined],
        ['API', 'JavaScript, Express, 1 route', 'api', 'express'],
        ['PostgreSQL', 'Relational database', 'database', 'postgres'],
      ],
    );
  });
});

describe('zones and boundaries', () => {
  const inNamespaces = (...namespaces: string[]): string =>
    namespaces.map((namespace, index) => deployment(`app-${'abcd'[index]}`, `acme/app${index}`, namespace)).join('');

  it('frame namespaces only where there are several', async () => {
    assert.deepEqual((await scan({ 'k8s.yaml': inNamespaces('x', 'x') })).zones, []);
    const { zones } = await scan({ 'k8s.yaml': inNamespaces('front', 'front', 'back', 'back') });
    assert.deepEqual(
      zones.map(({ name }) => name),
      ['Front namespace', 'Back namespace'],
    );
  });

  it('take the namespace of an overlay', async () => {
    const { nodes } = await scan({
      'front/kustomization.yaml': 'namespace: front\nresources: [apps.yaml]',
      'front/apps.yaml': deployment('a', 'acme/a') + deployment('b', 'acme/b'),
      'back.yaml': deployment('c', 'acme/c', 'back') + deployment('d', 'acme/d', 'back'),
    });
    assert.equal(nodes.find(({ id }) => id === 'a')?.zone, 'front-namespace');
  });

  it('state what is public and what is fenced', async () => {
    const { boundaries } = await scan({
      'compose.yml':
        'services: { api: { image: acme/api }, db: { image: postgres, ports: ["5432:5432", "5433:5433"] } }',
      'k8s.yaml': `${deployment('api', 'acme/api')}${deployment('db', 'postgres')}---
kind: Ingress
metadata: { name: shop }
spec: { rules: [{ host: shop.test, http: { paths: [{ path: /api, backend: { serviceName: api } }] } }] }
---
kind: NetworkPolicy
metadata: { name: fence }
spec: { podSelector: { matchLabels: { app: db } }, ingress: [{ from: [{ podSelector: { matchLabels: { app: api } } }] }] }`,
    });
    assert.deepEqual(
      boundaries.map(({ text }) => text),
      [
        'public entry: Ingress shop hosts shop.test routes /api->api',
        'public entry: db publishes port 5432, 5433',
        'network policy fence: db accepts api',
      ],
    );
  });
});
