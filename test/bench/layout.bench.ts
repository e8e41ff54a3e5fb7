// Our layout beside elkjs and dagre: time, crossings, and how far old boxes move after one addition.
// Arguments choose what to measure: sizes, or `real` for the clones in the folder that SMARTYPANTS_REPOS names.
// `--limit <seconds>` is the time that a peer gets for one layout of a huge design, and `--clones <count>` the
// most clones to draw.
import { parseArgs } from 'node:util';
import { bundledLayOut } from './layout/bundled';
import { compare, type Comparison } from './layout/compare';
import { generatedDesign } from './layout/designs';
import { realDesigns } from './layout/real-designs';
import { report } from './layout/report';

const { values, positionals } = parseArgs({
  options: { limit: { type: 'string', default: '120' }, clones: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const limit = Number(values.limit);
const layOut = bundledLayOut();
/** A smaller design has no crossings to speak of. */
const LEAST_BOXES = 5;

async function onGenerated(size: number) {
  const seeds = size > 500 ? 1 : size > 100 ? 3 : 10;
  const results: Comparison[] = [];
  for (let seed = 1; seed <= seeds; seed++) results.push(await compare(layOut, generatedDesign(size, seed), limit));
  report(`${size} nodes, ${seeds} generated`, results, { limit, speedTarget: size === 200 ? 5 : undefined });
}

async function onReal(folder: string | undefined) {
  if (!folder) return console.log('\nReal designs: not measured. Set SMARTYPANTS_REPOS to a folder of clones.');
  const results: Comparison[] = [];
  for (const design of realDesigns(folder, Number(values.clones))) {
    if (layOut(design).boxes.length >= LEAST_BOXES) results.push(await compare(layOut, design, limit));
  }
  report(`${results.length} real designs of ${LEAST_BOXES} boxes or more`, results, { limit });
}

async function main() {
  for (const what of positionals.length > 0 ? positionals : ['20', '200', 'real', '2000']) {
    await (what === 'real' ? onReal(process.env.SMARTYPANTS_REPOS) : onGenerated(Number(what)));
  }
}

void main();
