import { UserError } from '../../model/errors';
import type { Job, Task } from '../../model/job';
import { readConfig } from '../../store/config-file';
import { updateStats } from '../../store/models/stats';
import { loadState } from '../../store/state/load-state';
import type { Work } from '../handler';
import { settingOf } from './availability';
import type { Landing, Runner } from './job-work';
import { runCatchUp } from './jobs/catch-up';
import { runDeepen } from './jobs/deepen';
import { runInspect } from './jobs/inspect';
import { runPick } from './jobs/pick';
import { runReview } from './jobs/review';
import { runTurn } from './jobs/turn';
import { openModels } from './open-models';

const MAX_STARTS = 4;

const RUNNERS: { [K in Task['kind']]: Runner<K> } = {
  turn: runTurn,
  pick: runPick,
  deepen: runDeepen,
  inspect: runInspect,
  review: runReview,
  catchup: runCatchUp,
};

export async function runJob(job: Job, given: Omit<Work, 'config' | 'state'>): Promise<Landing> {
  const { task, outcome, starts = 1 } = job;
  if (starts > MAX_STARTS) throw new UserError(`It was broken off ${MAX_STARTS} times.`);
  const { root } = given.project;
  const config = readConfig(root);
  let isFreeTurn = job.isFreeTurn && starts === 1;
  const models = openModels(config, await settingOf(given.project), given.signal, () => {
    if (isFreeTurn) updateStats(root, ({ freeTurns }) => ({ freeTurns: Math.max(0, freeTurns - 1) }));
    isFreeTurn = false;
  });
  const work = { ...given, config, state: loadState(root).state, models, local: outcome };
  const landing = await (RUNNERS[task.kind] as Runner<Task['kind']>)(task, work);
  return async (now) => ({ ...(await landing(now)), isFreeTurn });
}
