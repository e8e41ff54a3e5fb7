import assert from 'node:assert/strict';
import fc from 'fast-check';
import { factsOfKind } from '../../../../src/model/fact';
import { isManifest, readManifest } from '../../../../src/scan/manifests/read-manifest';
import { SEEDED } from '../seeded';

interface Expected {
  name?: string;
  declares?: string;
  /** `name`, then ` (dev)`, then ` in <folder>`, then ` at <underlined text>` where that is not the name. */
  needs?: string[];
  members?: string[];
  problem?: string;
}

function summarise(path: string, text: string): Expected {
  const { facts, problem } = readManifest(path, text);
  const lines = text.split('\n');
  const needs = factsOfKind(facts, 'dependency').map(({ name, dev, folder, range }) => {
    const underlined = lines[range.line - 1]!.slice(range.column - 1, range.endColumn - 1);
    return [name, dev && '(dev)', folder && `in ${folder}`, underlined !== name && `at ${underlined}`]
      .filter(Boolean)
      .join(' ');
  });
  const { name, declares } = factsOfKind(facts, 'package')[0] ?? {};
  const members = factsOfKind(facts, 'workspace')[0]?.members;
  return JSON.parse(JSON.stringify({ name, declares, needs: needs.length ? needs : undefined, members, problem }));
}

function check(path: string, text: string, expected: Expected) {
  assert.deepEqual(summarise(path, text), expected);
}

function lineOf(path: string, text: string, name: string) {
  return factsOfKind(readManifest(path, text).facts, 'dependency').find((fact) => fact.name === name)!.range.line;
}

describe('readManifest', () => {
  it('knows manifests by their names', () => {
    const manifests = [
      'a/tsconfig.base.json',
      'requirements/prod.txt',
      'dev-requirements.txt',
      'a/Shop.Api.csproj',
      'x.gemspec',
      'mix.exs',
    ];
    assert.deepEqual(
      manifests.filter((path) => !isManifest(path)),
      [],
    );
    assert.deepEqual(['package-lock.json', 'notes.txt', 'go.sum', 'constructor'].filter(isManifest), []);
  });

  it('reads package.json, with comments, aliases and local packages', () => {
    check(
      'apps/api/package.json',
      `{
      "name": "@shop/api", // the server
      "scripts": { "start": "node dist/main.js" },
      "dependencies": { "db": "npm:pg@8", "money": "file:../../libs/money", },
      "devDependencies": { "vitest": "^3" }
    }`,
      { name: '@shop/api', declares: 'app', needs: ['pg at db', 'money in libs/money', 'vitest (dev)'] },
    );
  });

  it('tells libraries, command lines and apps apart', () => {
    const kindOf = (fields: object) => summarise('package.json', JSON.stringify({ name: 'a', ...fields })).declares;
    assert.equal(kindOf({ bin: 'cli.js', scripts: { start: 'node cli.js' } }), 'cli');
    assert.equal(kindOf({ exports: './index.js', scripts: { dev: 'vite' } }), 'library');
    assert.equal(kindOf({ main: 'index.js', scripts: { dev: 'PORT=1 next dev' } }), 'app');
    assert.equal(kindOf({ scripts: { start: 'tsc --watch', dev: 'vite build --watch' } }), undefined);
    assert.deepEqual(readManifest('esm/package.json', '{"type":"module"}').facts, []);
  });

  it('reads workspaces', () => {
    check('package.json', '{"workspaces":{"packages":["apps/*"]}}', { members: ['apps/*'] });
    check('js/pnpm-workspace.yaml', 'packages:\n  - "libs/**"\n  - "!libs/old"\n', { members: ['js/libs/**'] });
    check('go.work', 'go 1.22\nuse (\n  ./api // main\n  ./kit\n)\nuse ./cli\n', { members: ['api', 'kit', 'cli'] });
    check(
      'settings.gradle.kts',
      'rootProject.name = "shop"\ninclude(\n ":api",\n ":libs:bus")\nincludeBuild("logic")',
      { name: 'shop', members: ['api', 'libs/bus'] },
    );
  });

  it('reads pyproject.toml in the standard and the Poetry form', () => {
    const standard = `[project]
      name = "jobs"
      description = "Feeds the flask app"
      dependencies = [
        # "django",
        "celery[redis]>=5; python_version > '3'",
        "flask-cors",
        "flask",
      ]
      [project.optional-dependencies]
      test = ["pytest"]`;
    check('pyproject.toml', standard, {
      name: 'jobs',
      needs: ['celery', 'redis at celery', 'flask-cors', 'flask', 'pytest (dev)'],
    });
    assert.equal(lineOf('pyproject.toml', standard, 'flask'), 8);
    check(
      'a/pyproject.toml',
      `[tool.poetry]
      name = "tool"
      [tool.poetry.scripts]
      tool = "tool:main"
      [tool.poetry.dependencies]
      python = "^3.12"
      kit = { path = "../kit" }
      [tool.poetry.group.dev.dependencies]
      ruff = "*"`,
      { name: 'tool', declares: 'cli', needs: ['kit in kit', 'ruff (dev)'] },
    );
    check('pyproject.toml', '[tool.ruff]\nline-length = 100', {});
  });

  it('reads the other Python manifests', () => {
    check(
      'a/requirements.txt',
      '# web\nFlask==3 # pinned\n-r base.txt\n-e ../kit\nhttps://files.example/x.whl\npika\n',
      { needs: ['Flask', 'pika', '../kit in kit'] },
    );
    check('views/setup.py', 'def setup(name="admin"): pass', {});
    check('pyproject.toml', '[dependency-groups]\nmain = ["django"]\nqa = ["mypy"]', {
      needs: ['django', 'mypy (dev)'],
    });
    check('requirements/dev.txt', 'pytest', { needs: ['pytest (dev)'] });
    check('Pipfile', '[packages]\nredis = "*"\n[dev-packages]\nblack = "*"', { needs: ['redis', 'black (dev)'] });
    check(
      'setup.py',
      'import setuptools\nsetup(name="kit", install_requires=[\n "uvicorn[standard]",\n # "boto3",\n "httpx>=1"], tests_require=["nose"])',
      { name: 'kit', needs: ['uvicorn', 'httpx'] },
    );
    check('setup.cfg', '[metadata]\nname = kit\n[options]\ninstall_requires =\n  attrs\n  rich>=13\nzip_safe = no', {
      name: 'kit',
      needs: ['attrs', 'rich'],
    });
  });

  it('leaves out what compiled requirements hold only for other packages', () => {
    const text =
      'amqp==5 \\\n  --hash=sha256:a\n  # via kombu\ncelery==5\n  # via\n  #   -r requirements.in\n  #   flower\n';
    check('requirements.txt', text, { needs: ['celery'] });
  });

  it('reads go.mod without its indirect requirements', () => {
    check(
      'api/go.mod',
      `module example.com/api/v2

require github.com/lib/pq v1.10.0
require (
	example.com/kit v0.0.0
	github.com/redis/go-redis/v9 v9.0.0 // indirect
)
replace example.com/kit => ../kit`,
      { name: 'example.com/api/v2', needs: ['github.com/lib/pq', 'example.com/kit in kit'] },
    );
  });

  it('reads pom.xml without managed or commented dependencies', () => {
    check(
      'pom.xml',
      `<?xml version="1.0"?>
      <project>
        <parent><groupId>com.shop</groupId><artifactId>parent</artifactId></parent>
        <artifactId>orders</artifactId>
        <dependencyManagement><dependencies><dependency><groupId>a</groupId><artifactId>bom</artifactId></dependency></dependencies></dependencyManagement>
        <dependencies>
          <!-- <dependency><groupId>org.mongodb</groupId><artifactId>driver</artifactId></dependency> -->
          <dependency><groupId>\${project.groupId}</groupId><artifactId>kit</artifactId></dependency>
          <dependency><groupId>junit</groupId><artifactId>junit</artifactId><scope>test</scope></dependency>
        </dependencies>
        <build><plugins><plugin><artifactId>spring-boot-maven-plugin</artifactId></plugin></plugins></build>
      </project>`,
      { name: 'com.shop:orders', declares: 'app', needs: ['com.shop:kit at kit', 'junit:junit (dev) at junit'] },
    );
  });

  it('reads Gradle scripts', () => {
    check(
      'api/build.gradle',
      `plugins { id 'org.springframework.boot' version '3.3.0' }
      dependencies {
        implementation platform('io.grpc:grpc-bom:1.6')
        implementation "io.grpc:grpc-stub:\${grpcVersion}",
          "redis.clients:jedis:$jedis"
        // implementation 'com.stripe:stripe-java:1'
        runtimeOnly group: 'org.postgresql', name: 'postgresql'
        api(project(":libs:bus"))
        testImplementation(libs.junit.core)
      }`,
      {
        declares: 'app',
        needs: [
          'io.grpc:grpc-stub',
          'redis.clients:jedis',
          'org.postgresql:postgresql at postgresql',
          ':libs:bus',
          'libs.junit.core (dev)',
        ],
      },
    );
    check('build.gradle.kts', 'plugins { id("org.springframework.boot") apply false }', {});
  });

  it('reads .NET projects', () => {
    check(
      'src/Api/Shop.Api.csproj',
      `<Project Sdk="Microsoft.NET.Sdk.Web">
      <ItemGroup>
        <PackageReference Include="Npgsql" />
        <PackageReference Include="Grpc.Tools" PrivateAssets="All" />
        <ProjectReference Include="..\\Core\\Core.csproj" />
      </ItemGroup></Project>`,
      {
        name: 'Shop.Api',
        declares: 'app',
        needs: ['Microsoft.NET.Sdk.Web', 'Npgsql', 'Grpc.Tools (dev)', 'Core in src/Core at ..\\Core\\Core.csproj'],
      },
    );
    check('Checks.csproj', '<Project><ItemGroup><PackageReference Include="xunit"/></ItemGroup></Project>', {
      name: 'Checks',
      declares: 'test',
      needs: ['xunit'],
    });
  });

  it('reads Cargo.toml, and the driver that a feature chooses', () => {
    check(
      'api/Cargo.toml',
      `[package]
      name = "api"
      [dependencies]
      sqlx = { version = "0.8", features = ["postgres"] }
      serde.workspace = true
      [dependencies.kit]
      path = "../kit"
      [dev-dependencies]
      insta = "1"`,
      { name: 'api', needs: ['sqlx', 'postgres at sqlx', 'serde', 'kit in kit', 'insta (dev)'] },
    );
    check('Cargo.toml', '[workspace]\nmembers = ["crates/*"]', { declares: 'aggregator', members: ['crates/*'] });
  });

  it('reads Gemfiles, gemspecs and composer.json', () => {
    check(
      'Gemfile',
      `gem "rails"\n# gem "redis"\ngroup :development, :test do\n  gem 'rspec'\nend\ngem "pry", group: :test\ngem "kit", path: "gems/kit"`,
      { needs: ['rails', 'rspec (dev)', 'pry (dev)', 'kit in gems/kit'] },
    );
    check('kit.gemspec', `s.name = "kit"\ns.add_dependency "pg"\ns.add_development_dependency("rake")`, {
      name: 'kit',
      declares: 'library',
      needs: ['pg', 'rake (dev)'],
    });
    check('composer.json', '{"name":"a/shop","type":"project","require":{"php":"^8","predis/predis":"*"}}', {
      name: 'a/shop',
      declares: 'app',
      needs: ['predis/predis'],
    });
  });

  it('names the units of languages that it does not read', () => {
    check('mix.exs', 'def project, do: [app: :chat]\ndef application, do: [mod: {Chat, []}]', {
      name: 'chat',
      declares: 'app',
    });
    check('CMakeLists.txt', 'PROJECT(rates CXX)\nadd_executable(rates main.cpp)', { name: 'rates', declares: 'app' });
    check('src/CMakeLists.txt', 'add_executable(rates main.cpp)', {});
    check('pubspec.yaml', 'name: wallet\nflutter:\n  uses-material-design: true', { name: 'wallet', declares: 'app' });
    check('build.sbt', '// name := "old"\nname := "ledger"', { name: 'ledger' });
  });

  it('reads a half-typed manifest in part, and names the line', () => {
    check('package.json', '{\n"dependencies": {\n"pg": "8"\n"redis": "4"', {
      needs: ['pg', 'redis'],
      problem: 'read in part: invalid JSON on line 4 (comma expected)',
    });
    check('Cargo.toml', '[dependencies]\nserde = "1"\ntokio = \naxum = "1"', {
      needs: ['serde', 'axum'],
      problem: 'read in part: invalid TOML on line 3',
    });
    const cut = summarise(
      'a.csproj',
      '<Project><ItemGroup><PackageReference Include="Dapper"/></ItemGroup>\n<ItemGroup><PackageReference Inc',
    );
    assert.deepEqual(cut.needs, ['Dapper']);
    assert.match(cut.problem!, /invalid XML/);
  });

  it('gives plain JSON for any JSON, whatever its shape', () => {
    const keys = fc.constantFrom(
      'name',
      'dependencies',
      'workspaces',
      'exports',
      'require',
      'autoload',
      'extends',
      'compilerOptions',
    );
    const paths = fc.constantFrom('package.json', 'composer.json', 'tsconfig.json');
    fc.assert(
      fc.property(paths, fc.dictionary(keys, fc.jsonValue()), (path, data) => {
        const read = readManifest(path, JSON.stringify(data));
        assert.equal(read.problem, undefined);
        assert.deepEqual(JSON.parse(JSON.stringify(read)), read);
      }),
      SEEDED,
    );
  });
});
