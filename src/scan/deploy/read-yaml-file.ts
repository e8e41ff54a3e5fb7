import type { DeployFact } from '../../model/deploy-fact';
import type { FileFacts } from '../../model/fact';
import { readAppConfig, readScrapeTargets } from './formats/app-config';
import { readCompose } from './formats/compose';
import { readEnvoy } from './formats/envoy';
import { readChart, readValues } from './formats/helm';
import { readKubernetes } from './formats/kubernetes';
import { readKustomization } from './formats/kustomize';
import { readTraefik } from './formats/traefik';
import { maskTemplate } from './syntax/template';
import type { Tree } from './syntax/tree';
import { parseYaml } from './syntax/yaml';

interface Format {
  path?: RegExp;
  text?: RegExp;
  also?: RegExp;
  read: (document: Tree, path: string) => DeployFact[];
}

/** A file is parsed only when its path or its text fits a format, so unrelated YAML costs a few searches. */
const FORMATS: Format[] = [
  { path: /(?:^|\/)kustomization\.ya?ml$/, read: readKustomization },
  { path: /(?:^|\/)Chart\.ya?ml$/, text: /^name:/m, read: readChart },
  { path: /(?:^|\/)requirements\.ya?ml$/, text: /^dependencies:/m, read: readChart },
  { path: /(?:^|\/)values\.ya?ml$/, read: readValues },
  { text: /^kind:\s*["']?(?!CustomResourceDefinition)[A-Z]/m, read: readKubernetes },
  { path: /compose[^/]*$/, read: readCompose },
  { text: /^services:/m, also: /^ +(?:image|build):/m, read: readCompose },
  { text: /^static_resources:/m, read: readEnvoy },
  { text: /^scrape_configs:/m, read: readScrapeTargets },
  { text: /^http:/m, also: /^ +loadBalancer:/m, read: readTraefik },
  { path: /(?:^|\/)(?:application|bootstrap|database|cable|config|settings)\b[^/]*$/, read: readAppConfig },
  { text: /^(?:spring|eureka|zuul|server|security|turbine|micronaut|quarkus)[:.]/m, read: readAppConfig },
];

export function readYamlFile(text: string, path: string): FileFacts {
  const format = FORMATS.find(
    (each) => (each.path?.test(path) ?? true) && [each.text, each.also].every((sign) => sign?.test(text) ?? true),
  );
  if (!format) return { facts: [] };
  const templated = text.includes('{{');
  const { documents, problem } = parseYaml(templated ? maskTemplate(text) : text);
  const facts = documents.flatMap((document) => format.read(document, path));
  if (!problem) return { facts };
  return { facts, problem: templated ? 'read in part: a template' : problem };
}
