import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { layOut } from '../../../src/diagram/lay-out';
import { scratchFolder } from '../../unit/support/scratch';

/** The layout as it ships. Loaded through tsx, it would pay for naming every closure, which its peers do not. */
export function bundledLayOut(): typeof layOut {
  const outfile = join(scratchFolder(), 'lay-out.cjs');
  buildSync({
    entryPoints: [join(__dirname, '../../../src/diagram/lay-out.ts')],
    bundle: true,
    format: 'cjs',
    outfile,
  });
  return createRequire(outfile)(outfile).layOut;
}
