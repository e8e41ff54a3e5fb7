import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { timed } from './measures';
import { PEERS, type Drawing, type Graph, type Peer } from './peers';

export interface Run {
  result: Drawing;
  ms: number;
}

/** Has a peer lay out a graph in a process of its own, which is the only way to stop it. Undefined if it is stopped. */
export async function withinLimit(peer: Peer, graph: Graph, seconds: number): Promise<Run | undefined> {
  const options = { timeout: seconds * 1000, maxBuffer: 2 ** 29 };
  const running = promisify(execFile)(process.execPath, [...process.execArgv, __filename, peer], options);
  running.child.stdin?.end(JSON.stringify(graph));
  try {
    return JSON.parse((await running).stdout);
  } catch (error) {
    if (running.child.killed) return undefined;
    throw error;
  }
}

if (require.main === module) {
  const graph: Graph = JSON.parse(readFileSync(0, 'utf8'));
  void timed(1, () => PEERS[process.argv[2] as Peer](graph)).then((run) => process.stdout.write(JSON.stringify(run)));
}
