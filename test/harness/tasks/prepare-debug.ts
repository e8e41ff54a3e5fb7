import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../build';
import { ROOT } from '../paths';
import { copySample } from '../scratch';

/** Before F5: builds, and makes the copy of the sample that .vscode/launch.json opens. */
export async function run(): Promise<void> {
  const folder = join(ROOT, '.cache/plant-shop');
  await build();
  rmSync(folder, { recursive: true, force: true });
  copySample(folder);
}
