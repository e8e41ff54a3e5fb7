import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES_PER_FOLDER = 50;

/** Adds this many source files to a copy of the sample. Each imports a package and the file before it. */
export function growSample(root: string, count: number): string {
  for (let file = 0; file < count; file++) {
    const step = file >> 1;
    const folder = join(root, file % 2 ? 'api' : 'web', `src/area-${Math.floor(step / FILES_PER_FOLDER)}`);
    const previous = step % FILES_PER_FOLDER ? `import { step${step - 1} } from './step-${step - 1}';\n` : '';
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `step-${step}.ts`),
      `import { z } from 'zod';\n${previous}\nexport const step${step} = z.number();\n`,
    );
  }
  return root;
}
