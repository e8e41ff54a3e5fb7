import type { ManifestFact } from '../../model/manifest-fact';
import { baseName, folderOf } from '../../model/paths';
import { type Capture, capturesOf, stringsIn, withoutComments } from './formats/script';
import { parseToml, type TomlDocument } from './formats/toml';
import { fieldsOf, textAt, textsAt, valueAt } from './formats/values';
import {
  dependencyFact,
  type Manifest,
  type ManifestReading,
  packageFact,
  pathsFrom,
  sourceRootFacts,
  workspaceFacts,
} from './manifest';

const PYTHON = { ecosystem: 'pypi', language: 'python' } as const;

/** `celery[redis]>=5`, but not an option, a path or a URL. */
const REQUIREMENT = /^[ \t]*(?<name>[A-Za-z0-9][\w.-]*)[ \t]*(?:\[(?<extras>[^\]\n]*)\])?[ \t]*(?:[<>=!~;@(\\]|$)/dgm;
const LOCAL_REQUIREMENT = /^(?:-e[ \t]+)?(\.[\w./-]*)/dgm;
/** pip-compile lists every package that is installed, and says under each who asked for it. */
const COMPILED_REQUIREMENT =
  /^(?<name>[A-Za-z0-9][\w.-]*)(?![\w.-])[^\n#]*(?:\n[ \t]+--hash.*)*\s*#[ \t]via(?<via>.*(?:\n[ \t]+#.*)*)/dgm;
const ASKED_FOR = /-r\s|\((?:pyproject\.toml|setup\.(?:py|cfg))\)/;
const FOR_PRODUCTION = /^(?:main|base|default|prod|production|runtime)$/;
const FOR_DEVELOPMENT =
  /(?:^|[^a-z])(?:dev|develop|development|tests?|testing|lint|linting|docs?|ci|typing|types|local)(?:[^a-z]|$)/i;

/** `celery[redis]` installs the Redis driver too. */
const DRIVER_EXTRAS = new Set(['redis', 'asyncpg', 'aiosqlite', 'aiomysql', 'pymysql']);

function requirementFacts(manifest: Manifest, within: Pick<Capture, 'text' | 'offset'>, dev: boolean): ManifestFact[] {
  return capturesOf(manifest, REQUIREMENT, within).flatMap((found) =>
    namesIn(found).map((name) => dependencyFact('pypi', name, found.range, { dev })),
  );
}

function namesIn({ text, groups }: Capture): string[] {
  const extras = groups.extras?.split(',').map((extra) => extra.trim()) ?? [];
  return [text, ...extras.filter((extra) => DRIVER_EXTRAS.has(extra))];
}

export function readRequirements(raw: Manifest): ManifestReading {
  const manifest = withoutComments(raw, '#');
  const dev = FOR_DEVELOPMENT.test(baseName(manifest.path));
  const folder = baseName(manifest.folder) === 'requirements' ? folderOf(manifest.folder) : manifest.folder;
  const local = capturesOf(manifest, LOCAL_REQUIREMENT).flatMap(({ text, range }) =>
    pathsFrom({ ...manifest, folder }, [text]).map((path) =>
      dependencyFact('pypi', text, range, { dev, folder: path }),
    ),
  );
  // Some exports name no request at all; then nothing tells direct from indirect.
  const compiled = ASKED_FOR.test(raw.text) ? capturesOf(raw, COMPILED_REQUIREMENT) : [];
  const indirect = new Set(
    compiled.flatMap(({ range, groups }) => (ASKED_FOR.test(groups.via ?? '') ? [] : range.line)),
  );
  const published = requirementFacts(manifest, { text: manifest.text, offset: 0 }, dev).filter(
    ({ range }) => !indirect.has(range.line),
  );
  return { facts: [packageFact(manifest, { ...PYTHON, folder }), ...published, ...local] };
}

export function readPyproject(manifest: Manifest): ManifestReading {
  const toml = parseToml(manifest);
  const { data } = toml;
  const tool = valueAt(data, 'tool');
  const project = valueAt(data, 'project') ?? valueAt(tool, 'poetry');
  const members = textsAt(tool, 'uv', 'workspace', 'members');
  // Without these it only configures tools, such as a linter.
  if (!project && members.length === 0 && !valueAt(data, 'build-system') && !valueAt(data, 'dependency-groups'))
    return { facts: [], problem: toml.problem };
  const name = textAt(project, 'name');
  const groupsAt = (...path: string[]): string[] => fieldsOf(valueAt(data, ...path)).map(([group]) => group);
  const listed = (dev: boolean, ...path: string[]): ManifestFact[] => listedIn(manifest, toml, dev, path);
  const keyed = (dev: boolean, ...path: string[]): ManifestFact[] => keyedIn(manifest, toml, dev, path);
  const facts = [
    packageFact(manifest, {
      ...PYTHON,
      name,
      description: textAt(project, 'description'),
      declares: valueAt(project, 'scripts') ? 'cli' : undefined,
      range: name ? toml.rangeOf(name, 'project') : undefined,
    }),
    ...workspaceFacts(manifest, members),
    ...sourceRootFacts(manifest, [
      ...textsAt(tool, 'setuptools', 'packages', 'find', 'where'),
      textAt(tool, 'setuptools', 'package-dir', ''),
      textAt(tool, 'poetry', 'packages', '0', 'from'),
    ]),
    ...listed(false, 'project', 'dependencies'),
    ...groupsAt('project', 'optional-dependencies').flatMap((group) =>
      listed(FOR_DEVELOPMENT.test(group), 'project', 'optional-dependencies', group),
    ),
    ...groupsAt('dependency-groups').flatMap((group) =>
      listed(!FOR_PRODUCTION.test(group), 'dependency-groups', group),
    ),
    ...listed(true, 'tool', 'uv', 'dev-dependencies'),
    ...keyed(false, 'tool', 'poetry', 'dependencies'),
    ...keyed(true, 'tool', 'poetry', 'dev-dependencies'),
    ...groupsAt('tool', 'poetry', 'group').flatMap((group) =>
      keyed(FOR_DEVELOPMENT.test(group), 'tool', 'poetry', 'group', group, 'dependencies'),
    ),
  ];
  return { facts, problem: toml.problem };
}

/** A list of requirement strings. */
function listedIn(manifest: Manifest, toml: TomlDocument, dev: boolean, path: string[]): ManifestFact[] {
  const requirements = { text: textsAt(toml.data, ...path).join('\n'), offset: 0 };
  return capturesOf(manifest, REQUIREMENT, requirements).flatMap((found) => {
    const [folder] = pathsFrom(manifest, [textAt(toml.data, 'tool', 'uv', 'sources', found.text, 'path')]);
    return namesIn(found).map((name) =>
      dependencyFact('pypi', name, toml.rangeOf(found.text, ...path), { dev, folder }),
    );
  });
}

/** A table from names to versions, as Poetry and Pipenv write it. */
function keyedIn(manifest: Manifest, toml: TomlDocument, dev: boolean, path: string[]): ManifestFact[] {
  return fieldsOf(valueAt(toml.data, ...path))
    .filter(([name]) => name !== 'python')
    .map(([name, version]) => {
      const [folder] = pathsFrom(manifest, [textAt(version, 'path')]);
      return dependencyFact('pypi', name, toml.rangeOf(name, ...path), { dev, folder });
    });
}

export function readPipfile(manifest: Manifest): ManifestReading {
  const toml = parseToml(manifest);
  const dependencies = [
    ...keyedIn(manifest, toml, false, ['packages']),
    ...keyedIn(manifest, toml, true, ['dev-packages']),
  ];
  return { facts: [packageFact(manifest, PYTHON), ...dependencies], problem: toml.problem };
}

const BUILD_TOOL = /\b(?:setuptools|distutils|skbuild)\b/;
const SETUP_PY_NAME = /\bname\s*=\s*["']([\w.-]+)["']/dg;
/** `install_requires=[...]`, or the list `REQUIREMENTS = [...]` that is passed to it. */
const SETUP_PY_REQUIRES =
  /\b(?:install_require(?:ment)?s|require(?:ment)?s|dependencies)\s*=\s*\[((?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*)/dgi;
const SETUP_CFG_NAME = /^name[ \t]*=[ \t]*([\w.-]+)/dgm;
const SETUP_CFG_REQUIRES = /^install_requires[ \t]*=(.*(?:\n(?:[ \t].*)?$)*)/dgm;

function setupPackage(manifest: Manifest, name: Capture | undefined): ManifestFact {
  const declares = manifest.text.includes('console_scripts') ? 'cli' : undefined;
  return packageFact(manifest, { ...PYTHON, name: name?.text, range: name?.range, declares });
}

export function readSetupPy(raw: Manifest): ManifestReading {
  const manifest = withoutComments(raw, '#');
  // Applications have views and handlers of this name too.
  if (!BUILD_TOOL.test(manifest.text)) return { facts: [] };
  const requirements = capturesOf(manifest, SETUP_PY_REQUIRES).flatMap((list) => stringsIn(manifest, list));
  const dependencies = requirements.flatMap((requirement) => requirementFacts(manifest, requirement, false));
  return { facts: [setupPackage(manifest, capturesOf(manifest, SETUP_PY_NAME)[0]), ...dependencies] };
}

export function readSetupCfg(raw: Manifest): ManifestReading {
  const manifest = withoutComments(raw, '#');
  const [name] = capturesOf(manifest, SETUP_CFG_NAME);
  const dependencies = capturesOf(manifest, SETUP_CFG_REQUIRES).flatMap((list) =>
    requirementFacts(manifest, list, false),
  );
  return { facts: name ? [setupPackage(manifest, name), ...dependencies] : [] };
}
