// The pipeline's entry inside the editor. It runs in worker threads, so the extension host's own thread stays free.
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { openProject } from '../../pipeline/project';
import type { EditorSide, EngineStart } from './contract';
import { fastLane } from './fast-lane';
import { channelTo } from './channel';
import { workerLane } from './worker-lane';

if (parentPort) {
  const { root, lane, ...surroundings } = workerData as EngineStart;
  const functions = {};
  const editor = createBirpc<EditorSide>(functions, channelTo(parentPort));
  Object.assign(functions, (lane === 'worker' ? workerLane : fastLane)(openProject(root, surroundings), editor));
}
