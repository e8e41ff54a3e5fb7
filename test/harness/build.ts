import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from './paths';
import { runCommand } from './processes';
import { SetupError } from './setup-error';

export async function build(...flags: string[]): Promise<void> {
  const code = await runCommand([process.execPath, 'esbuild.mjs', ...flags]);
  if (code !== 0) throw new SetupError('The build failed; see the errors above.');
}

/** Builds from nothing, so that no stale file is shipped, and writes the .vsix. */
export async function buildPackage(): Promise<string> {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  await build('--minify');
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    // There is no public repository for the README's links to point into.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
    skipLicense: true,
  });
  return VSIX;
}
