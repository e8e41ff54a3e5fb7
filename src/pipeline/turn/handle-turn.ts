import { levelAfterOpening, partUnderPressure } from '../../builder/local/levels';
import { applyDelta } from '../../model/apply-delta';
import type { Config } from '../../model/config';
import { mergeDesign } from '../../model/merge-design';
import type { State } from '../../model/state';
import type { Vocabulary } from '../../model/vocabulary';
import { deepen } from '../deepen';
import { recordKnown } from '../drift/known';
import type { Handler, Result, Work } from '../handler';
import { vocabularyOf } from '../vocabulary';
import { decideTurn, type TurnDecision } from './decide-turn';
import { describeTurn } from './describe-turn';
import { reportedFlag } from './reported-flag';

export const handleTurn: Handler<'turn'> = async ({ text, at }, work) => {
  const { project, state, config, signal } = work;
  const decideOn = async (fresh: boolean): Promise<[TurnDecision, Vocabulary]> => {
    const vocabulary = vocabularyOf(
      await (fresh ? project.codebase.refresh({ signal }) : project.codebase.current()),
      state,
    );
    return [decideTurn(text, { vocabulary, state, config }), vocabulary];
  };
  // Most turns are skipped, and need no look at the disk. The others may name code that was written a moment ago.
  const first = await decideOn(false);
  return applyTurn(...(first[0].action === 'skip' ? first : await decideOn(true)), at, work);
};

/** The effects of a decision, whichever selector made it. */
export async function applyTurn(
  decision: TurnDecision,
  vocabulary: Vocabulary,
  at: number,
  work: Work,
): Promise<Result> {
  const { state, config } = work;
  const { action, target, memory } = decision;
  const intent = await recordKnown(state.intent, decision.intent, at, work);
  const flag = action === 'drift' ? reportedFlag(decision, vocabulary) : undefined;
  const drift = flag ? { ...state.drift, flags: [...state.drift.flags, flag] } : state.drift;
  const drawn = withPlan({ ...state, intent, memory, drift }, applyDelta(state, decision.delta));

  const internalsOf = decision.reading.sentences.flatMap(({ hasInternals, parts }) =>
    hasInternals ? parts.map(({ id }) => id) : [],
  );
  const pressed = action === 'skip' || action === 'deepen' ? undefined : partUnderPressure(drawn, internalsOf, config);
  const opening = action === 'deepen' ? target : pressed;
  const opened = opening && deepen(drawn, opening, vocabulary.nodes);
  const plan = opened?.changes?.plan ? steppedDown(withPlan(drawn, opened.changes.plan), config) : drawn.plan;
  return {
    changes: { intent, memory, drift, plan },
    outcome: (after) => {
      const inside = typeof opened?.outcome === 'function' ? opened.outcome(after) : opened?.outcome;
      return action === 'deepen' && inside
        ? { ...inside, atoms: decision.atoms }
        : describeTurn(decision, state, after, inside?.summary);
    },
  };
}

function withPlan(state: State, plan: State['plan']): State {
  return { ...state, plan, design: mergeDesign(state.observed, plan) };
}

function steppedDown({ plan, design }: State, config: Config): State['plan'] {
  const level = levelAfterOpening(design, plan.expanded, config);
  return level === design.level ? plan : { ...plan, level };
}
