import type { DeployFact } from '../../../model/deploy-fact';
import { folderOf, joinPath } from '../../../model/paths';
import { configFacts } from '../config-facts';
import { at, entriesAt, itemsAt, textAt, textsAt, type Tree } from '../syntax/tree';

export function readKustomization(document: Tree, path: string): DeployFact[] {
  const resources = ['resources', 'bases', 'components']
    .flatMap((key) => textsAt(document, key))
    .filter((resource) => !resource.includes(':'))
    .flatMap((resource) => joinPath(folderOf(path), resource) ?? []);
  const generated = itemsAt(document, 'configMapGenerator').flatMap((generator) =>
    configFacts(entriesAt(generator, 'literals'), { set: textAt(generator, 'name') }),
  );
  const namespace = at(document, 'namespace');
  const optional = textAt(document, 'kind') === 'Component';
  const { range } = namespace ?? document;
  return [{ kind: 'overlay', resources, namespace: namespace?.text, optional, range }, ...generated];
}
