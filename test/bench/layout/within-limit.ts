import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { timed } from './measures';
import { PEERS, type Drawing, type Graph, type Peer } from './peers';

/** Has a peer lay out a graph in a process of its own, which is the only way to stop it. Undefined if it is stopped. */
export function withinLimit(peer: Peer, graph: Graph, seconds: number): { result: Drawing; ms: number } | undefined {
  const { error, status, stdout, stderr } = spawnSync(process.execPath, [...process.execArgv, __filename, peer], {
    input: JSON.stringify(graph),
    timeout: seconds * 1000,
    maxBuffer: 2 ** 29,
    encoding: 'utf8',
  });
  if (error && 'code' in error && error.code === 'ETIMEDOUT') return undefined;
  if (status !== 0) throw new Error(`${peer} failed: ${error?.message ?? stderr.slice(-1000)}`);
  return JSON.parse(stdout);
}

if (require.main === module) {
  const graph: Graph = JSON.parse(readFileSync(0, 'utf8'));
  void timed(1, () => PEERS[process.argv[2] as Peer](graph)).then((run) => process.stdout.write(JSON.stringify(run)));
}
