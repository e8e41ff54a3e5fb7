import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LIBRARIES_ID, Observation } from '../../../../src/model/design';
import { childrenOf, ownerOf } from '../../../../src/model/tree';
import { mapProject } from '../../../../src/scan/architecture/map-project';
import { observe } from '../../../../src/scan/architecture/observe';
import { resolveUsages } from '../../../../src/scan/architecture/resolve-usages';
import { MOST_AREAS } from '../../../../src/scan/modules/gather-pieces';
import { openParts } from '../../../../src/scan/modules/open-parts';
import { SEEDED } from '../seeded';
import { type Files, indexOf } from '../units/index-of';

async function open(files: Files, ...expanded: string[]) {
  const index = await indexOf(files);
  const map = mapProject(index, 'shop');
  const usages = [...index].flatMap(([file, { facts }]) => resolveUsages(file, facts, map));
  const closed = observe({ index, map, usages });
  const { nodes, connections } = Observation.parse(openParts(closed, expanded, { index, usages }));
  const modules = childrenOf(nodes, expanded[0]!);
  const added = connections.filter(({ id }) => !closed.connections.some((known) => known.id === id));
  const notesOf = (id: string) =>
    nodes
      .find((node) => node.id === id)!
      .notes.map(({ text, evidence }) => `${text} (${evidence!.file}:${evidence!.line})`);
  return {
    nodes,
    modules,
    names: modules.map(({ name }) => name),
    flows: added.map(({ id, label }) => `${id} ${label}`),
    notesOf,
  };
}

const APP = { 'package.json': { name: 'shop', scripts: { start: 'node .' }, dependencies: { express: '5' } } };
const empty = (paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, '']));

const SHOP = {
  ...APP,
  'src/index.ts': 'import "./routes/orders";',
  'src/routes/orders.ts': `import express from "express";
    import { charge } from "../billing/charge";
    import { saveOrder } from "../db/orders";
    import type { Money } from "../utils/money";
    const app = express();
    app.get("/orders", saveOrder);
    app.post("/orders", charge);`,
  'src/billing/charge.ts': 'import Stripe from "stripe";\nexport function charge() {}',
  'src/db/orders.ts':
    'import { Pool } from "pg";\nexport function saveOrder() {\n  new Pool().query("INSERT INTO orders (id) VALUES (1)");\n}',
  'src/utils/money.ts': 'export function cents() {}',
  'vite.config.ts': '',
};

describe('openParts', () => {
  it('opens a component into modules that say what they do', async () => {
    const { modules } = await open(SHOP, 'shop');
    assert.deepEqual(
      modules.map(({ id, name, tier, blurb, paths }) => [id, name, tier, blurb, ...paths].join(' | ')),
      [
        'shop/src | Entry Point | api | starts in index.ts | src/index.ts',
        'shop/src/billing | Billing | service | Stripe | src/billing',
        'shop/src/db | DB | database | PostgreSQL, stores orders | src/db',
        'shop/src/routes | Routes | api | 2 routes | src/routes',
        'shop/src/utils | Utils | platform | cents | src/utils',
      ],
    );
  });

  it('draws runtime imports, and traces outside arrows to their modules', async () => {
    const { flows } = await open(SHOP, 'shop');
    assert.deepEqual(flows, [
      'shop/src/billing>stripe payments',
      'shop/src/db>postgres orders',
      'shop/src/routes>shop/src/billing charge',
      'shop/src/routes>shop/src/db saveOrder',
      'shop/src>shop/src/routes orders',
    ]);
  });

  it('opens a module, and a store, into notes that cite their lines', async () => {
    const { notesOf } = await open(SHOP, 'shop', 'shop/src/routes', 'shop/src/db', 'postgres');
    assert.deepEqual(notesOf('shop/src/routes'), ['Serves GET /orders, POST /orders (src/routes/orders.ts:6)']);
    assert.deepEqual(notesOf('shop/src/db'), [
      'Writes orders (src/db/orders.ts:3)',
      'Reaches PostgreSQL through pg (src/db/orders.ts:1)',
      'orders.ts exports saveOrder (src/db/orders.ts:2)',
    ]);
    assert.deepEqual(notesOf('postgres'), ['Shop writes orders (src/db/orders.ts:3)']);
    assert.deepEqual(notesOf('shop/src/billing'), []);
  });

  it('gives a component of one file notes instead of modules', async () => {
    const { modules, notesOf } = await open({ ...APP, 'server.js': 'export function start() {}' }, 'shop');
    assert.deepEqual([modules, notesOf('shop')], [[], ['server.js exports start (server.js:1)']]);
  });

  it('descends through package folders, and groups side-by-side classes by role', async () => {
    const classes = [
      'ShopApplication',
      'CartController',
      'UserController',
      'CartRepository',
      'UserRepository',
      'Cart',
      'User',
    ];
    const { modules } = await open(
      {
        'pom.xml': '<project><artifactId>shop</artifactId></project>',
        ...empty(classes.map((name) => `src/main/java/com/acme/store/${name}.java`)),
      },
      'shop',
    );
    assert.deepEqual(
      modules.map(({ name, blurb }) => `${name}: ${blurb}`),
      [
        'API: Cart, User',
        'Data Access: Cart, User',
        'Domain: Cart, User',
        'Entry Point: starts in ShopApplication.java',
      ],
    );
  });

  it('makes modules of the files of a flat service', async () => {
    assert.deepEqual((await open({ ...APP, ...empty(['server.js', 'mailer.js', 'pricing.js']) }, 'shop')).names, [
      'Mailer',
      'Pricing',
      'Server',
    ]);
  });

  it('splits a dominant folder, however many migrations there are', async () => {
    const features = ['cart', 'search', 'users'].flatMap((name) => [`shopping/${name}/a.ts`, `shopping/${name}/b.ts`]);
    const migrations = Array.from({ length: 30 }, (_, at) => `migrations/${at}.ts`);
    const { names } = await open({ ...APP, ...empty([...features, ...migrations, 'jobs/a.ts', 'mail/a.ts']) }, 'shop');
    assert.deepEqual(names, ['Jobs', 'Mail', 'Migrations', 'Cart', 'Search', 'Users']);
  });

  it('gathers crumbs, and tells namesakes apart', async () => {
    const paths = [
      'utils/a.ts',
      'config/a.ts',
      'types/a.ts',
      'cart/a.ts',
      'app/auth/a.ts',
      'app/home/a.ts',
      'lib/auth/a.ts',
      'lib/mail/a.ts',
    ];
    assert.deepEqual((await open({ ...APP, ...empty(paths) }, 'shop')).names, [
      'Support',
      'App Auth',
      'Home',
      'Cart',
      'Lib Auth',
      'Mail',
    ]);
  });

  it('keeps a tangle of imports readable, with no module left out', async () => {
    const names = [...'abcdefgh'];
    const importsOfAll = names.map((name) => `import "../${name}/index";`).join('\n');
    const { flows, modules } = await open(
      { ...APP, ...Object.fromEntries(names.map((name) => [`${name}/index.ts`, importsOfAll])) },
      'shop',
    );
    assert.ok(flows.length <= 12, `${flows.length} arrows`);
    assert.deepEqual(
      modules.filter(({ id }) => !flows.some((flow) => flow.includes(id))),
      [],
    );
  });

  it('shows who uses which library', async () => {
    const app = (name: string) => ({
      name,
      scripts: { start: 'node .' },
      dependencies: { money: '*', theme: 'file:../theme' },
    });
    const { flows, notesOf } = await open(
      {
        'api/package.json': app('api'),
        'api/main.js': 'import { cents } from "money";',
        'money/package.json': { name: 'money' },
        'money/index.js': 'export function cents() {}',
        'theme/package.json': { name: 'theme' },
        'theme/index.js': '',
      },
      LIBRARIES_ID,
      'money',
    );
    assert.deepEqual(flows, ['api>money cents', 'api>theme theme']);
    assert.deepEqual(notesOf('money'), [
      'Used by API (api/main.js:1)',
      'money/index.js exports cents (money/index.js:1)',
    ]);
  });

  it('keeps a box for each real area of a crowded app, and gathers only the crumbs', async () => {
    const areas = 'cart stock till mail maps chat feed tax ship bill rate wish'.split(' ');
    const files = areas.flatMap((area) => ['a', 'b', 'c'].map((name) => `src/${area}/${name}.ts`));
    const { names } = await open({ ...APP, ...empty([...files, 'src/odd/a.ts', 'src/end/a.ts']) }, 'shop');
    assert.deepEqual(names.map((name) => name.toLowerCase()).sort(), [...areas, 'other'].sort());
  });

  it('gives any tree a readable number of modules, with distinct ids and names, that own every file', () => {
    const folder = fc.constantFrom('src', 'lib', 'app', 'core', 'utils', 'api', 'cart', 'db', 'static', 'x');
    const file = fc.constantFrom(
      'index',
      'main',
      'app',
      'cart',
      'cart-api',
      'cart-db',
      'utils',
      'core',
      'other',
      'a',
      'b',
      'c',
    );
    const path = fc
      .tuple(fc.array(folder, { maxLength: 3 }), file)
      .map(([folders, name]) => [...folders, `${name}.ts`].join('/'));
    return fc.assert(
      fc.asyncProperty(fc.uniqueArray(path, { minLength: 1, maxLength: 60, size: 'max' }), async (paths) => {
        const { nodes, modules, names } = await open({ ...APP, ...empty(paths) }, 'shop');
        assert.ok(modules.length <= MOST_AREAS);
        assert.equal(new Set(names).size, modules.length, names.join());
        if (modules.length > 0)
          assert.deepEqual(
            paths.filter((each) => ownerOf(nodes, each)?.kind !== 'module'),
            [],
          );
      }),
      SEEDED,
    );
  });
});
