import { groupBy } from '../../../model/collections';
import { folderOf } from '../../../model/paths';
import { CHART_VALUES } from '../../deploy/formats/helm';
import { fillVariables } from '../../deploy/variables';
import { nearest, type Facts } from '../located';
import type { Chart } from '../project-map';

export function findCharts(facts: Facts): Chart[] {
  const settings = facts.all('config').filter(({ set }) => set === CHART_VALUES);
  const byFolder = groupBy(settings, ({ file }) => folderOf(file));
  return facts.all('chart').map(({ file, name }) => {
    const folder = folderOf(file);
    const values = byFolder.get(folder)?.flatMap(({ key, value }): Chart['values'] => (value ? [[key, value]] : []));
    return { folder, name, values: values ?? [] };
  });
}

/** Fills in what a template of `file` takes from its chart. */
export type Render = (file: string, text: string) => string;

const LEADING_CHART_NAME = /^\$\{\.?\}-(?=\w)/;

export function chartRenderer(charts: Chart[]): Render {
  const byFolder = new Map(charts.map(({ folder, name, values }) => [folder, new Map([['', name], ...values])]));
  return (file, text) => {
    const values = text.includes('${') ? nearest(byFolder, file) : undefined;
    if (!values) return text;
    const valueOf = (name: string): string | undefined =>
      name === '' || name.startsWith('.') ? values.get(name.slice(1)) : undefined;
    const own = fillVariables(text, valueOf);
    // A chart for one service prefixes nothing; `release-api` in a chart for several is just `api`.
    return LEADING_CHART_NAME.test(text) ? fillVariables(text.replace(LEADING_CHART_NAME, ''), valueOf) : own;
  };
}
