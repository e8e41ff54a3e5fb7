import type { UnitKind } from '../../model/manifest-fact';
import { parseJson } from './formats/json';
import { textAt, textsAt, valueAt } from './formats/values';
import { dependencyFact, type Manifest, type ManifestReading, packageFact, sourceRootFacts } from './manifest';

const TRAILING_SEPARATOR = /\\$/;

export function readComposerJson(manifest: Manifest): ManifestReading {
  const { data, keysAt, problem } = parseJson(manifest);
  const facts = [
    packageFact(manifest, {
      ecosystem: 'composer',
      language: 'php',
      name: textAt(data, 'name'),
      description: textAt(data, 'description'),
      declares: kindOf(data),
      range: keysAt().find(({ key }) => key === 'name')?.range,
    }),
    ...keysAt('autoload', 'psr-4').flatMap(({ key, value }) =>
      sourceRootFacts(manifest, textsAt(value), key.replace(TRAILING_SEPARATOR, '')),
    ),
    ...['require', 'require-dev'].flatMap((section) =>
      keysAt(section)
        .filter(({ key }) => key !== 'php')
        .map(({ key, range }) => dependencyFact('composer', key, range, { dev: section === 'require-dev' })),
    ),
  ];
  return { facts, problem };
}

function kindOf(data: unknown): UnitKind | undefined {
  const type = textAt(data, 'type');
  if (valueAt(data, 'bin')) return 'cli';
  if (type === undefined) return undefined;
  return type === 'project' ? 'app' : 'library';
}
