import { syncQuestion } from '../../../builder/questions';
import type { Drawing } from '../../../builder/replies';
import { batchesOf, textOf } from '../../../builder/review/pieces';
import { unique } from '../../../model/collections';
import type { Outcome } from '../../../model/event';
import type { State } from '../../../model/state';
import { count } from '../../../model/text';
import { ModelError } from '../../../providers/provider';
import { updateStats } from '../../../store/models/stats';
import { recordReviewed } from '../../drift/review/record-reviewed';
import { unreviewedChanges } from '../../drift/review/unreviewed-changes';
import { vocabularyOf } from '../../vocabulary';
import { describeDrawing, planWith } from '../draw';
import type { JobWork, Runner } from '../job-work';
import { shareableFiles } from '../shareable';
import { flagFor, judge, type Judgement } from './judge';
import { bindingAtoms, isCleared, localVerdict, type Suspect, suspectsIn, verdictsOn } from './suspects';

interface Findings {
  /** What was put to a model. */
  shown: Suspect[];
  judgements: Judgement[];
  drawings: { drawing: Drawing; batch: Suspect[] }[];
  /** The files that a call failed on, each with the reason. They come up again at the next review. */
  missed: Map<string, string>;
}

/** Reviews what changed since a model last looked: a selector call, a drift check and a design sync for each batch. */
export const runReview: Runner<'review'> = async (_task, work) => {
  const { project, state, local } = work;
  const survey = await project.codebase.current();
  const vocabulary = vocabularyOf(survey, state);
  const review = await unreviewedChanges(project, survey.index);
  const shareable = new Set(
    shareableFiles(
      work,
      review.changes.map(({ file }) => file),
    ),
  );
  const suspects: Suspect[] = [];
  for (const change of review.changes.filter(({ file }) => shareable.has(file))) {
    suspects.push(...(await suspectsIn(change, bindingAtoms(state), vocabulary)));
  }
  const { shown, judgements, drawings, missed } = await examine(suspects, work);

  return async (now) => {
    let { plan } = now.state;
    for (const { drawing, batch } of drawings) {
      await noting(missed, batch, async () => {
        plan = await planWith(drawing, 'survey', { ...now, state: { ...now.state, plan } });
      });
    }
    const flags = [...now.state.drift.flags, ...judgements.flatMap((judgement) => flagFor(judgement, now) ?? [])];
    const done = review.changes.filter(({ file }) => !missed.has(file) && !survey.index.get(file)?.problem);
    const seen = unique(shown.map(({ file }) => file)).filter((file) => !missed.has(file));
    updateStats(project.root, () => ({ notChecked: [...missed.keys()] }));
    return {
      changes: { plan, drift: { ...now.state.drift, flags } },
      files: recordReviewed(project.root, review, done),
      outcome: (after) => describe(local, now.state, after, seen, missed),
    };
  };
};

async function examine(suspects: readonly Suspect[], work: JobWork): Promise<Findings> {
  const found: Findings = { shown: [], judgements: [], drawings: [], missed: new Map() };
  const doubted = suspects.filter(({ isInfrastructure, atoms }) => isInfrastructure && atoms.some(({ rule }) => !rule));
  const reshaping = suspects.filter(({ isInfrastructure }) => isInfrastructure);
  if (suspects.length > 0) work.report({ message: 'A model is reviewing the changes' });
  for (const batch of batchesOf(suspects.filter(({ isInfrastructure }) => !isInfrastructure))) {
    const verdicts = await verdictsOn(batch, work);
    if (verdicts) found.shown.push(...batch);
    for (const [at, verdict] of (verdicts ?? batch.map(localVerdict)).entries()) {
      if (!isCleared(verdict, work.config)) doubted.push(...batch.slice(at, at + 1));
      if (verdict.choice === 'new-boundary') reshaping.push(...batch.slice(at, at + 1));
    }
  }
  const checked = doubted.filter(({ atoms }) => atoms.length > 0);
  found.shown.push(...checked, ...reshaping);
  for (const batch of batchesOf(checked)) {
    await noting(found.missed, batch, async () => found.judgements.push(...(await judge(batch, work))));
  }
  for (const batch of batchesOf(reshaping)) {
    const question = syncQuestion(work.state.design, textOf(batch));
    await noting(found.missed, batch, async () =>
      found.drawings.push({ drawing: await work.models.build(question), batch }),
    );
  }
  return found;
}

async function noting(
  missed: Findings['missed'],
  batch: readonly Suspect[],
  step: () => Promise<unknown>,
): Promise<void> {
  await step().catch((error: unknown) => {
    if (!(error instanceof ModelError)) throw error;
    for (const { file } of batch) missed.set(file, error.message);
  });
}

function describe(local: Outcome, before: State, after: State, seen: string[], missed: Findings['missed']): Outcome {
  const flags = after.drift.flags.filter(({ by, file }) => by === 'model' && seen.includes(file));
  const summary = [
    local.summary,
    ...(seen.length > 0 ? [`A model reviewed ${count(seen.length, 'file')}: ${count(flags.length, 'warning')}.`] : []),
    ...(missed.size > 0 ? [`Not checked by a model: ${count(missed.size, 'file')}.`, ...unique(missed.values())] : []),
  ];
  const details = unique([
    ...(local.details ?? []),
    ...flags.map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ...describeDrawing(before.design, after.design),
    ...[...missed.keys()].map((file) => `Not checked: ${file}`),
  ]);
  return { ...local, summary: summary.join(' '), details, ...(flags.length > 0 && { action: 'drift' }) };
}
