import { check } from './check';

describe('proxies', () => {
  it('nginx, through upstreams and variables', () =>
    check(
      'nginx/default.conf',
      `
      upstream app { server api:8000; }
      server {
        # proxy_pass http://old;
        set $files http://media:80;
        location /api { proxy_pass http://app; }
        location /files {
          proxy_pass $files;
        }
      }`,
      [
        { kind: 'forward', proxy: 'nginx', path: '/api', target: 'api:8000', line: 5 },
        { kind: 'forward', path: '/files', target: 'http://media:80', line: 7 },
      ],
    ));

  it('Apache', () =>
    check('site.conf', 'ProxyPass /shop http://shop:8080/\nProxyPassReverse /shop http://shop:8080/', [
      { kind: 'forward', proxy: 'apache', path: '/shop', target: 'http://shop:8080' },
    ]));

  it('Caddy', () =>
    check('Caddyfile', 'a.test {\n handle /api/* {\n  reverse_proxy {$API:api:80}\n }\n}', [
      { kind: 'forward', proxy: 'caddy', path: '/api/*', target: 'api:80' },
    ]));

  it('HAProxy', () =>
    check('haproxy.cfg', 'backend b\n server one web:80 check', [{ kind: 'forward', target: 'web:80' }]));

  it('Envoy', () =>
    check(
      'envoy.yaml',
      `
      static_resources:
        listeners: [{ routes: [{ match: { prefix: /cart }, route: { cluster: c } }] }]
        clusters: [{ name: c, endpoint: { socket_address: { address: cart } } }]`,
      [{ kind: 'forward', proxy: 'envoy', path: '/cart', target: 'cart' }],
    ));

  it('a development server', () =>
    check('web/vite.config.ts', "base: 'x',\nproxy: {\n '/api': {\n  target: 'http://localhost:4000' } }", [
      { kind: 'forward', proxy: 'dev-server', path: '/api', target: 'http://localhost:4000', line: 4 },
    ]));
});

describe('images and processes', () => {
  it('a Dockerfile', () =>
    check(
      'Dockerfile',
      `
      ARG BASE=nginx
      FROM golang AS build
      COPY go.mod ./
      RUN go build \\
        ./cmd/cart
      FROM \${BASE}:1 AS base
      FROM base
      COPY --from=build /out /out
      ENV API_URL="http://api" MODE=fast
      EXPOSE 80/tcp`,
      [
        { kind: 'recipe', image: 'nginx:1', sources: ['./cmd/cart', 'go.mod'], ports: [80], line: 7 },
        { kind: 'config', key: 'API_URL', value: 'http://api' },
      ],
    ));

  const lists: [string, string][] = [
    ['Procfile', 'jobs: bundle exec sidekiq'],
    ['supervisord.conf', '[program:jobs]\ncommand=bundle exec sidekiq'],
    ['jobs.service', '[Service]\nExecStart=bundle exec sidekiq'],
    ['s6-rc.d/svc-jobs/run', '#!/bin/sh\nexec bundle exec sidekiq'],
  ];
  for (const [path, text] of lists) {
    it(path, () => check(path, text, [{ kind: 'workload', name: 'jobs', command: ['bundle', 'exec', 'sidekiq'] }]));
  }
});

describe('application settings', () => {
  it('Spring, without its test profile', () =>
    check(
      'application.yml',
      `
      spring.datasource: { url: 'jdbc:mysql://\${DB:db}/shop', password: hunter2 }
      zuul.routes.cart.path: /cart/**
      ---
      spring.profiles: test
      spring.datasource.url: jdbc:h2:mem:x`,
      [
        { kind: 'config', key: 'spring.datasource.url', value: 'mysql://db' },
        { kind: 'config', key: 'zuul.routes.cart.serviceId', value: 'cart', line: 2 },
      ],
    ));

  it('appsettings with comments', () =>
    check('appsettings.json', '{ // note\n "ConnectionStrings": { "Main": "Host=db;Password=x" }, }', [
      { kind: 'config', key: 'ConnectionStrings.Main', value: 'db', line: 2 },
    ]));

  it('an example env file', () =>
    check('.env.example', '# OLD_URL=http://old\nexport API_URL="http://api" # note\nAPI_KEY=abc', [
      { kind: 'config', key: 'API_URL', value: 'http://api', line: 2 },
    ]));
});

describe('infrastructure as code', () => {
  it('Terraform', () =>
    check(
      'main.tf',
      `
      resource "aws_db_instance" "orders" {
        engine              = "mysql"
        publicly_accessible = true
      }
      resource "aws_iam_role" "role" { name = "r" }
      resource "aws_lambda_function" "this" {
        function_name = "mailer"
        environment { variables = { HOST = aws_db_instance.orders.address } }
      }`,
      [
        { kind: 'workload', name: 'orders', product: 'mysql', line: 1 },
        { kind: 'published', of: 'aws_db_instance.orders', open: true, line: 3 },
        { kind: 'workload', name: 'mailer', product: undefined },
        { kind: 'link', of: 'aws_lambda_function.this', to: 'aws_db_instance.orders', line: 8 },
      ],
    ));

  it('an Aspire app host', () =>
    check(
      'Shop.AppHost/Program.cs',
      `
      var db = builder.AddPostgres("pg").AddDatabase("orders");
      var api = builder.AddProject<Projects.Shop_Api>("api")
          .WithReference(db).WaitFor(db);
      // builder.AddRedis("old");
      builder.AddNpmApp("web", "../web").WithEnvironment("API_URL", api.GetEndpoint("http"));`,
      [
        { kind: 'workload', name: 'pg', product: 'Postgres' },
        { kind: 'workload', name: 'api', aliases: ['Shop_Api'] },
        { kind: 'link', of: 'api', to: 'pg', how: 'uses', line: 3 },
        { kind: 'workload', name: 'web', context: 'web' },
        { kind: 'config', of: 'web', key: 'API_URL', value: 'http://api' },
      ],
    ));
});
