import { setImmediate as nextTick } from 'node:timers/promises';
import { handledIds } from '../../store/queue/ledger';
import { tryLock, type WorkerLock } from '../../store/queue/lock';
import { hasQueuedEvents, keepEvents, takeEvents } from '../../store/queue/queue';
import { finishWrites } from '../../store/state/journal';
import type { Project } from '../project';
import { processEvent } from './process-event';

/** Handles events in order until the queue is empty. Those held for a damaged file get one more try, first. */
export async function drain(project: Project, lock: WorkerLock): Promise<void> {
  const { root } = project;
  finishWrites(root);
  for (let includeHeld = true; lock.isHeld(); includeHeld = false) {
    const events = takeEvents(root, { includeHeld });
    if (!events) return;
    if (events.length === 0) keepEvents(root, []);
    for (const [position, event] of events.entries()) {
      if (!handledIds(root).includes(event.id)) await processEvent(event, project, lock);
      // Lets the lock's heartbeat run between events.
      await nextTick();
      if (!lock.isHeld()) return;
      keepEvents(root, events.slice(position + 1));
    }
  }
}

/** Does the worker's job here and now, unless another process has it. */
export async function drainIfFree(project: Project): Promise<void> {
  // A sender that saw our lock counts on us, so look again after letting it go.
  while (hasQueuedEvents(project.root)) {
    const lock = await tryLock(project.root);
    if (!lock) return;
    try {
      await drain(project, lock);
    } finally {
      await lock.release();
    }
  }
}
