import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES_PER_FOLDER = 50;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** Grows a copy of the sample by this many source files, each importing its neighbour. */
export function addFiles(root: string, count: number): string {
  for (let index = 0; index < count; index++) {
    const folder = join(root, index % 2 ? 'web' : 'api', `src/feature-${Math.floor(index / 2 / FILES_PER_FOLDER)}`);
    mkdirSync(folder, { recursive: true });
    const text = `import { part${index + 2} } from './part-${index + 2}';\nexport const part${index} = () => part${index + 2};\n`;
    writeFileSync(join(folder, `part-${index}.ts`), text);
  }
  return root;
}
