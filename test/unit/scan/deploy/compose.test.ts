import assert from 'node:assert/strict';
import { check, factsOf } from './check';

describe('compose files', () => {
  it('give each service with its paths from the project root', () =>
    check(
      'deploy/compose.yaml',
      `
      services:
        api:
          build: { context: .., dockerfile: api/Dockerfile }
          env_file: api.env
          volumes: ['./conf:/etc/conf', 'data:/data']
          networks: [back]
          depends_on: { schema: { condition: service_completed_successfully } }
        schema:
          extends: { service: api }
        db:
          image: postgres:\${VERSION:-16}`,
      [
        {
          kind: 'workload',
          name: 'api',
          context: '.',
          dockerfile: 'api/Dockerfile',
          configSets: ['deploy/api.env'],
          mounts: ['deploy/conf'],
          networks: ['back'],
          line: 2,
        },
        { kind: 'link', of: 'api', to: 'schema', how: 'awaits', line: 7 },
        { kind: 'workload', name: 'schema', base: 'api', oneOff: true },
        { kind: 'workload', name: 'db', image: 'postgres:16' },
      ],
    ));

  it('tell an open port from one on loopback', () =>
    check(
      'docker-compose.yml',
      `
      db:
        ports:
          - 5432:5432
          - 127.0.0.1:5433:5432
          - "[::1]:5434:5432"
          - \${PORT:-5435}:5432/tcp
          - { target: 5432, published: 5436, host_ip: 127.0.0.1 }`,
      [
        { kind: 'published', port: 5432, open: true, line: 3 },
        { kind: 'published', port: 5433, open: false },
        { kind: 'published', port: 5434, open: false },
        { kind: 'published', port: 5435, open: true },
        { kind: 'published', port: 5436, open: false },
      ],
    ));

  it('follow anchors, and mark what came through them', () =>
    check(
      'compose.yml',
      `
      x-env: &env
        CART_URL: http://cart:80
      services:
        web:
          environment:
            <<: *env
            DB_HOST: db
            PAY_ADDR:`,
      [
        { kind: 'config', of: 'web', key: 'CART_URL', value: 'http://cart:80', inherited: true },
        { kind: 'config', key: 'DB_HOST', value: 'db', inherited: undefined },
        { kind: 'config', key: 'PAY_ADDR', value: undefined },
      ],
    ));

  it('give the routes of Traefik labels', () =>
    check(
      'compose.yml',
      'services:\n api:\n  image: a\n  labels: ["traefik.http.routers.a.rule=Host(`a.test`) && PathPrefix(`/v1`)"]',
      [{ kind: 'forward', proxy: 'traefik', target: 'api', host: 'a.test', path: '/v1' }],
    ));

  it('keep no secret', async () => {
    const facts = await factsOf(
      'compose.yml',
      `
      services:
        api:
          image: api
          command: serve --password hunter2 --db=postgres://a:hunter2@db/x
          environment:
            - DATABASE_URL=postgres://a:hunter2@db/x
            - DB_PASSWORD=hunter2
            - SIGNING=hunter2
            - BASIC_AUTH=hunter2:1234
            - PASSWORD_HOST=\${X:-hunter2}`,
    );
    assert.match(JSON.stringify(facts), /postgres:\/\/db/);
    assert.doesNotMatch(JSON.stringify(facts), /hunter2/);
  });
});
