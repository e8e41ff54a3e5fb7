// How finding units, resolving imports and opening a part grow with the project. The facts are made in memory.
import type { Fact, FactIndex, FileFacts } from '../../src/model/fact';
import { mapProject } from '../../src/scan/architecture/map-project';
import { observe } from '../../src/scan/architecture/observe';
import { resolveUsages } from '../../src/scan/architecture/resolve-usages';
import { readManifest } from '../../src/scan/manifests/read-manifest';
import { openParts } from '../../src/scan/modules/open-parts';
import { findUnits } from '../../src/scan/units/find-units';
import { indexImports } from '../../src/scan/units/imports/index-imports';
import { resolveImport } from '../../src/scan/units/resolve-import';
import { median } from './support/percentile';

const FILES_PER_UNIT = 500;
const range = { line: 1, column: 1, endLine: 1, endColumn: 2 };

function workspaceOf(size: number): FactIndex {
  const index = new Map<string, FileFacts>();
  const addManifest = (path: string, content: object) => index.set(path, readManifest(path, JSON.stringify(content)));
  for (let unit = 0; unit < size / FILES_PER_UNIT; unit++) {
    const scripts = unit % 2 ? { start: 'node .' } : {};
    addManifest(`p${unit}/package.json`, { name: `@shop/p${unit}`, scripts, dependencies: { zod: '4' } });
    addManifest(`p${unit}/tsconfig.json`, { compilerOptions: { paths: { '@/*': ['src/*'] } } });
    for (let file = 0; file < FILES_PER_UNIT; file++) {
      const [next, neighbour] = [(file + 1) % FILES_PER_UNIT, (file + 20) % FILES_PER_UNIT];
      const specifiers = [`./f${neighbour}`, `@/d${next % 20}/f${next}`, '@shop/p0/d0/f0', 'zod', 'node:fs'];
      const facts = specifiers.map((specifier): Fact => ({ kind: 'import', specifier, range }));
      index.set(`p${unit}/src/d${file % 20}/f${file}.ts`, { facts });
    }
  }
  return index;
}

function cpuTime(work: () => unknown): number {
  const once = () => {
    const began = process.cpuUsage();
    work();
    return process.cpuUsage(began).user / 1000;
  };
  return median([once(), once(), once()]);
}

function measure(size: number): Record<string, number> {
  const index = workspaceOf(size);
  const map = mapProject(index, 'shop');
  const usages = [...index].flatMap(([file, { facts }]) => resolveUsages(file, facts, map));
  const observation = observe({ index, map, usages });
  return {
    'units and the import index': cpuTime(() => indexImports(index, findUnits(index))),
    'five imports a file': cpuTime(() => {
      for (const [file, { facts }] of index) {
        for (const fact of facts) if (fact.kind === 'import') resolveImport(file, fact, map.imports);
      }
    }),
    'opening one part': cpuTime(() => openParts(observation, ['p1'], { index, usages })),
  };
}

const [small, large] = [measure(2_000), measure(20_000)];
console.log('CPU time at 2,000 and 20,000 files');
for (const [step, before] of Object.entries(small)) {
  const after = large[step]!;
  console.log(`  ${step}: ${(after / before).toFixed(1)}× (${before.toFixed(0)} ms, ${after.toFixed(0)} ms)`);
}
