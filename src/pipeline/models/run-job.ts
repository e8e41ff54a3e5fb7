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
import { runPick } from './jobs/pick';
import { runReview } from './jobs/review';
import { runTurn } from './jobs/turn';
import { openModels } from './open-models';

const MAX_STARTS = 4;

const RUNNERS: { [K in Task['kind']]: Runner<K> } = {
  turn: runTurn,
  pick: runPick,
  deepen: runDeepen,
  review: runReview,
  catchup: runCatchUp,
};

export async function runJob({ task, outcome, starts = 1 }: Job, given: Omit<Work, 'config' | 'state'>): Promise<Landing> {
  if (starts > MAX_STARTS) throw new UserError(`It was broken off ${MAX_STARTS} times.`);
  const { root } = given.project;
  const config = readConfig(root);
  let isFreeTurn = task.kind === 'turn' && starts === 1;
  const models = openModels(config, await settingOf(given.project), given.signal, () => {
    if (isFreeTurn) updateStats(root, ({ freeTurns }) => ({ freeTurns: Math.max(0, freeTurns - 1) }));
    isFreeTurn = false;
  });
  const work = { ...given, config, state: loadState(root).state, models, local: outcome };
  return (RUNNERS[task.kind] as Runner<Task['kind']>)(task, work);
}
