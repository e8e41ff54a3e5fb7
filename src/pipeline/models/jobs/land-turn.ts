import { partUnderPressure } from '../../../builder/local/levels';
import type { TurnReply } from '../../../builder/replies';
import { applyDelta } from '../../../model/apply-delta';
import type { Atom } from '../../../model/atom';
import { atomKey, atomLine } from '../../../model/atom-line';
import { uniqueBy } from '../../../model/collections';
import { type DesignNode, Level } from '../../../model/design';
import { type Outcome, withoutModel } from '../../../model/event';
import type { Task, TaskOf } from '../../../model/job';
import { mergeDesign } from '../../../model/merge-design';
import type { Plan } from '../../../model/plan';
import type { State } from '../../../model/state';
import { count } from '../../../model/text';
import type { Vocabulary } from '../../../model/vocabulary';
import { ModelError } from '../../../providers/provider';
import { recordKnown } from '../../drift/known';
import type { Work } from '../../handler';
import type { TurnDecision } from '../../turn/decide-turn';
import { reportedFlag } from '../../turn/reported-flag';
import { describeDrawing, planWith } from '../draw';
import type { JobWork, Landing } from '../job-work';
import { absorbLate } from '../late-atoms';
import { openInstead } from './pick';

interface Answered {
  task: TaskOf<'turn'>;
  decision: TurnDecision;
  reply: TurnReply | ModelError | undefined;
  /** The builder's, already checked against the user's words. */
  atoms: Atom[];
  vocabulary: Vocabulary;
}

/** Adds what the models made of a turn to what the local step stored. It takes nothing of that away. */
export async function landTurn(answered: Answered, started: JobWork, work: Work): ReturnType<Landing> {
  const { task, decision, vocabulary } = answered;
  const { state } = work;
  const drawn = await draw(answered, work);
  const failure = drawn instanceof ModelError ? drawn : undefined;
  const overlooked = task.action === 'skip' && decision.action !== 'skip' ? decision.reading.atoms : [];
  const atoms = !failure && answered.atoms.length > 0 ? answered.atoms : overlooked;
  const { intent, memory } = absorbLate(state, atoms, task);
  const flag = decision.action === 'drift' && task.action !== 'drift' ? reportedFlag(decision, vocabulary) : undefined;
  const changes = {
    plan: withLevel(drawn instanceof ModelError ? state.plan : drawn, decision, state),
    intent: await recordKnown(state.intent, intent, task.at, work),
    memory,
    drift: flag ? { ...state.drift, flags: [...state.drift.flags, flag] } : state.drift,
  };

  const next = { ...state, ...changes, design: mergeDesign(state.observed, changes.plan) };
  const part = partToOpen(answered, next, started);
  const opened =
    part &&
    openInstead({ ...work, state: next }, part, decision.action === 'deepen' ? task.opened : [], vocabulary.nodes);
  return {
    changes: { ...changes, ...opened?.changes },
    outcome:
      decision.action === 'deepen' && opened
        ? opened.outcome
        : (after) => describe(decision, started.local, state, after, failure),
    next: started.models.hasBuilder && !failure ? nextTask(answered, part) : undefined,
  };
}

function nextTask({ task, decision }: Answered, opened: DesignNode | undefined): Task | undefined {
  const request = task.text;
  if (decision.action === 'drift' && decision.target) return { kind: 'inspect', nodeId: decision.target.id, request };
  return opened && { kind: 'deepen', nodeId: opened.id, request };
}

async function draw({ reply }: Answered, work: Work): Promise<Plan | ModelError> {
  if (!reply || reply instanceof ModelError) return reply ?? work.state.plan;
  return planWith(reply, 'turn', work).catch((error: unknown) => {
    if (error instanceof ModelError) return error;
    throw error;
  });
}

/** The level only rises. */
function withLevel(plan: Plan, { delta: { level } }: TurnDecision, { design, observed }: State): Plan {
  const rises = level && Level.options.indexOf(level) > Level.options.indexOf(design.level);
  return rises ? applyDelta({ plan, observed }, { level }) : plan;
}

/** The part that was asked for, or else the one that pressure opens. A builder can also open a part that has no code. */
function partToOpen({ task, decision }: Answered, state: State, { config, models }: JobWork): DesignNode | undefined {
  if (decision.action === 'deepen') return decision.target;
  if (decision.action === 'skip' || !models.hasBuilder) return undefined;
  const openedLocally = state.design.nodes.findLast(({ id }) => task.opened.includes(id));
  const internalsOf = decision.reading.sentences.flatMap(({ hasInternals, parts }) =>
    hasInternals ? parts.map(({ id }) => id) : [],
  );
  const canOpen = ({ paths, origin, tier }: DesignNode): boolean =>
    paths.length > 0 || (origin !== 'observed' && tier !== 'external');
  return openedLocally ?? partUnderPressure(state, internalsOf, config, canOpen);
}

function describe(
  { action, target }: TurnDecision,
  local: Outcome,
  before: State,
  after: State,
  failure?: ModelError,
): Outcome {
  const held = new Set(before.intent.atoms.map(atomLine));
  const gained = after.intent.atoms.filter((atom) => !held.has(atomLine(atom)));
  const replaced =
    local.atoms?.filter((atom) => !after.intent.atoms.some((each) => atomKey(each) === atomKey(atom))) ?? [];
  const news = [
    ...describeDrawing(before.design, after.design),
    ...gained.map((atom) => atomLine(atom) + (atom.rule ? ' (checked by rule)' : '')),
    ...(action === 'drift' && local.action !== 'drift' && target ? [`Flagged as drift: ${target.name}`] : []),
  ];
  const localDetails = local.details?.filter((line) => !replaced.some((atom) => line.startsWith(atomLine(atom)))) ?? [];
  const byModel = `The model made ${count(news.length, 'change')}.`;
  const outcome = {
    // What the local step stored is kept even if a selector would have skipped it.
    action: action === 'skip' ? local.action : action,
    nodeId: target?.id ?? local.nodeId,
    atoms: uniqueBy([...gained, ...(local.atoms ?? []).filter((atom) => !replaced.includes(atom))], atomKey),
    summary: news.length === 0 ? local.summary : localDetails.length > 0 ? `${local.summary} ${byModel}` : byModel,
    details: [...localDetails, ...news],
  };
  return failure ? withoutModel(outcome, failure.message) : outcome;
}
