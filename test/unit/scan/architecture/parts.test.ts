import assert from 'node:assert/strict';
import { check, deployment, scan, server } from './check';

describe('the parts of a project', () => {
  it('are none in an empty one', () => check({}, '', ''));

  it('make one box of a service seen in code, compose and Kubernetes', async () => {
    const { nodes } = await scan({
      ...server('services/cart-service'),
      'compose.yml': 'services:\n  cart:\n    build: services/cart-service',
      'k8s/cart.yaml': deployment('cart-deployment', 'registry.test/shop-cart-service:2'),
    });
    const components = nodes.filter(({ kind }) => kind === 'component');
    assert.deepEqual(
      components.map(({ id, paths }) => [id, paths]),
      [['cart', ['services/cart-service']]],
    );
  });

  it('keep numbered services apart, and join the nodes of a cluster', () =>
    check(
      {
        ...server('shop1'),
        ...server('shop2'),
        'compose.yml':
          'services: { shop1: { build: shop1 }, shop2: { build: shop2 }, kafka1: { image: kafka }, kafka2: { image: kafka } }',
      },
      'kafka1 shop1 shop2',
      '',
    ));

  it('are one for a library of several packages', () =>
    check(
      {
        'Cargo.toml': '[workspace]\nmembers = ["a", "b"]',
        'a/Cargo.toml': '[package]\nname = "a"',
        'a/src/lib.rs': 'pub fn a() {}',
        'b/Cargo.toml': '[package]\nname = "b"',
        'b/src/lib.rs': 'pub fn b() {}',
      },
      'shop',
      '',
    ));

  it('include code that has no manifest', () => check({ 'main.py': 'import redis' }, 'redis shop', 'shop>redis'));

  it('leave out tests, examples, tooling, consoles and one-off jobs', () =>
    check(
      {
        ...server('api'),
        ...server('examples/demo'),
        ...server('tools/preview'),
        'api/scripts/once.js': "import 'mongodb';",
        'compose.yml': 'services: { api: { build: api }, migrate: { build: api }, adminer: { image: adminer } }',
        'compose.test.yml': 'services: { db: { image: mysql } }',
      },
      'api',
      '',
    ));

  it('put a shared package under Libraries, and give its store to those that import it', async () => {
    const files = {
      'package.json': '{ "workspaces": ["apps/*", "packages/*"] }',
      ...server('apps/api', "import { pool } from 'data/pool';", 'data'),
      ...server('apps/site', "import { format } from 'data/format';", 'data'),
      'packages/data/package.json': '{ "name": "data", "dependencies": { "pg": "8" } }',
      'packages/data/pool.js': "import pg from 'pg';\nexport const pool = new pg.Pool();",
      'packages/data/format.js': 'export const format = String;',
    };
    await check(files, 'api postgres site', 'api>postgres');
    assert.equal((await scan(files)).nodes.find(({ id }) => id === 'data')?.parentId, '@libraries');
  });

  it('split one Go module by its entry points', () =>
    check(
      {
        'go.mod': 'module shop.test/shop',
        'cmd/cart/main.go': 'package main\nimport "shop.test/shop/pkg/cache"\nfunc main() {}',
        'cmd/pay/main.go': 'package main\nfunc main() {}',
        'pkg/cache/cache.go': 'package cache\nimport "github.com/redis/go-redis/v9"',
        'compose.yml': 'services: { cart: { build: . }, pay: { build: . } }',
      },
      'cart pay redis',
      'cart>redis',
    ));

  it('show the worker of a code base as a second process', () =>
    check(
      {
        'requirements.txt': 'flask\ncelery\npsycopg',
        'app.py': 'import flask, celery, psycopg',
        'compose.yml': `
          services:
            web: { build: . }
            jobs: { build: ., command: celery -A app worker }
            broker: { image: redis }
            db: { image: postgres }`,
      },
      'broker db jobs web',
      'broker>jobs jobs>db web>broker web>db',
    ));

  it('take a product from the Dockerfile that it is built on', async () => {
    const { nodes } = await scan({
      'compose.yml': 'services: { data: { build: data } }',
      'data/Dockerfile': 'FROM mysql:8',
    });
    assert.equal(nodes.find(({ id }) => id === 'data')?.tech, 'mysql');
  });

  it('take a product from its name when its image is a variable', () =>
    check(
      {
        ...server('cart', "import 'redis';"),
        'compose.yml': 'services: { cart: { build: cart }, valkey-cart: { image: "${CACHE_IMAGE}" } }',
      },
      'cart valkey-cart',
      'cart>valkey-cart',
    ));

  it('do not take the tools at the root for a service that is built from elsewhere', async () => {
    const { nodes } = await scan({
      ...server('api'),
      'package.json': '{ "devDependencies": { "prettier": "3" } }',
      'agent/Dockerfile': 'FROM golang\nRUN go install agent.test/agent@latest',
      'compose.yml':
        'services: { api: { build: api }, agent: { build: { context: ., dockerfile: agent/Dockerfile } } }',
    });
    assert.deepEqual(nodes.find(({ id }) => id === 'agent')?.paths, ['agent']);
  });

  it('come from a chart and its values', () =>
    check(
      {
        'chart/Chart.yaml': 'name: shop\ndependencies: [{ name: redis }]',
        'chart/values.yaml': 'image: { repository: acme/till }\ncache: { host: shop-redis }',
        'chart/templates/till.yaml': `
          kind: Deployment
          metadata:
            name: {{ .Release.Name }}-till
          spec:
            template:
              spec:
                containers:
                  - image: {{ .Values.image.repository }}
                    env:
                      - name: CACHE_HOST
                        value: {{ .Values.cache.host | quote }}`,
      },
      'redis till',
      'till>redis',
    ));

  it('come from Terraform', () =>
    check(
      {
        'main.tf': `
          resource "aws_sqs_queue" "orders" { name = "orders" }
          resource "aws_dynamodb_table" "stock" { name = "stock" }
          resource "aws_lambda_function" "packer" {
            environment { variables = { TABLE = aws_dynamodb_table.stock.name } }
          }
          resource "aws_lambda_event_source_mapping" "feed" {
            event_source_arn = aws_sqs_queue.orders.arn
            function_name    = aws_lambda_function.packer.arn
          }`,
      },
      'orders packer stock',
      'orders>packer packer>stock',
    ));

  it('leave out an add-on that nothing is tied to', () =>
    check(
      {
        ...server('api'),
        'compose.yml': 'services: { api: { build: api } }',
        'compose.monitoring.yml': 'services: { grafana: { image: grafana/grafana } }',
      },
      'api',
      '',
    ));

  it('do not depend on the order of the files', async () => {
    const files = { ...server('a', "import 'pg';"), ...server('b', "import 'pg';\nfetch('http://a/x');") };
    assert.deepEqual(await scan(Object.fromEntries(Object.entries(files).reverse())), await scan(files));
  });
});
