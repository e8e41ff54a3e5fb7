import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from './paths';
import { runCommand } from './processes';
import { SetupError } from './setup-error';

export async function build(...flags: string[]): Promise<void> {
  const code = await runCommand([process.execPath, 'esbuild.mjs', ...flags]);
  if (code !== 0) throw new SetupError('The build failed; see the errors above.');
}

export async function buildPackage(): Promise<string> {
  await build('--minify');
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    // There is no public repository for the README's links to point into.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  return VSIX;
}
