import type { ManifestFact, UnitKind } from '../../model/manifest-fact';
import { contentAt, type Element, elementsAt, parseXml, rangeIn } from './formats/xml';
import { dependencyFact, type Manifest, type ManifestReading, packageFact, workspaceFacts } from './manifest';

const PROPERTY = /\$\{([\w.-]+)\}/g;
const PACKS_AN_APP = /^(spring-boot|quarkus|micronaut|jib)-maven-plugin$/;

export function readPom(manifest: Manifest): ManifestReading {
  const { root, problem } = parseXml(manifest);
  if (!root) return { facts: [], problem };
  const group = contentAt(root, 'groupId') ?? contentAt(root, 'parent', 'groupId') ?? '';
  const expand = (text = ''): string =>
    text.replace(
      PROPERTY,
      (whole, key: string) => contentAt(root, 'properties', key) ?? (key.endsWith('groupId') ? group : whole),
    );
  const coordinatesOf = (element: Element): string =>
    `${expand(contentAt(element, 'groupId') ?? group)}:${expand(contentAt(element, 'artifactId'))}`;
  const placesOf = (...path: string[]): { element: Element; name: string; range: ManifestFact['range'] }[] =>
    elementsAt(root, ...path).flatMap((element) =>
      elementsAt(element, 'artifactId')
        .filter(({ text }) => text !== '')
        .map((artifact) => ({
          element,
          name: coordinatesOf(element),
          range: rangeIn(manifest, artifact, artifact.text),
        })),
    );
  const [self] = placesOf();
  const description = contentAt(root, 'description');
  const modules = [
    ...elementsAt(root, 'modules', 'module'),
    ...elementsAt(root, 'profiles', 'profile', 'modules', 'module'),
  ];
  const facts = [
    packageFact(manifest, {
      ecosystem: 'maven',
      name: self?.name,
      range: self?.range,
      description,
      declares: kindOf(root),
    }),
    ...workspaceFacts(
      manifest,
      modules.map(({ text }) => text),
    ),
    ...placesOf('parent').map(({ name, range }): ManifestFact => ({ kind: 'parent-package', name, range })),
    ...placesOf('dependencies', 'dependency').map(({ element, name, range }) =>
      dependencyFact('maven', name, range, { dev: contentAt(element, 'scope') === 'test' }),
    ),
  ];
  return { facts, problem };
}

function kindOf(project: Element): UnitKind | undefined {
  const packaging = contentAt(project, 'packaging');
  if (packaging === 'pom') return 'aggregator';
  const packsAnApp = elementsAt(project, 'build', 'plugins', 'plugin').some(
    (plugin) =>
      PACKS_AN_APP.test(contentAt(plugin, 'artifactId') ?? '') && contentAt(plugin, 'configuration', 'skip') !== 'true',
  );
  return packsAnApp || packaging === 'war' ? 'app' : undefined;
}
