import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { build } from '../build';
import { copySample } from '../scratch';

/** Before F5: builds, and makes the copy of the sample that .vscode/launch.json opens. */
export async function run(): Promise<void> {
  // Inside this checkout, the sample would count as a part of its project.
  const folder = join(homedir(), '.cache/smartypants-vscode/plant-shop');
  await build();
  rmSync(folder, { recursive: true, force: true });
  copySample(folder);
}
