import type { Project } from '../../pipeline/project';
import { startResidentWorker } from '../../pipeline/worker/resident-worker';
import { watchState } from '../../store/watch-state';
import type { EditorSide, WorkerLane } from './contract';

export function workerLane(project: Project, editor: EditorSide): WorkerLane {
  const worker = startResidentWorker(project, (message) => editor.failed(message));
  watchState(project.root, 'queue', worker.wake);
  return worker;
}
