import type { DeployFact } from '../../../model/deploy-fact';
import { configFacts } from '../config-facts';
import { at, itemsAt, leavesOf, textAt, type Tree } from '../syntax/tree';

/** The set that a chart's values are in. Templates read them as `${.a.b}`. */
export const CHART_VALUES = '.Values';

/** A chart and its subcharts. A subchart's name serves as its image: both name the product. */
export function readChart(document: Tree): DeployFact[] {
  const name = at(document, 'name');
  const subcharts = itemsAt(document, 'dependencies').flatMap((dependency): DeployFact[] => {
    const chart = at(dependency, 'name');
    if (!chart?.text) return [];
    const alias = textAt(dependency, 'alias') ?? chart.text;
    return [{ kind: 'workload', platform: 'helm', name: alias, image: chart.text, range: chart.range }];
  });
  return name?.text ? [{ kind: 'chart', name: name.text, range: name.range }, ...subcharts] : subcharts;
}

export function readValues(document: Tree): DeployFact[] {
  const leaves = leavesOf(document);
  const names = leaves.filter(({ key, text }) => key.endsWith('.name') && NAME.test(text));
  return [
    ...configFacts(leaves, { set: CHART_VALUES }),
    ...names.map(({ key, text, range }): DeployFact => ({
      kind: 'config',
      key,
      value: text,
      set: CHART_VALUES,
      range,
    })),
  ];
}

const NAME = /^[a-z][a-z\d-]{0,40}$/;
