import { atomLine } from '../../model/atom';
import { count } from '../../model/text';
import { recordKnown } from '../drift/known';
import type { Handler } from '../handler';
import { vocabularyOf } from '../vocabulary';
import { decideTurn } from './decide-turn';

export const handleTurn: Handler<'turn'> = async ({ text, at }, work) => {
  const { project, state, config } = work;
  const vocabulary = vocabularyOf(await project.codebase.current(), state);
  const { action, atoms, intent, memory } = decideTurn(text, { vocabulary, state, config });
  return {
    changes: { intent: await recordKnown(state.intent, intent, at, work), memory },
    outcome: { action, atoms, summary: `Remembered ${count(atoms.length, 'atom')}.`, details: atoms.map(atomLine) },
  };
};
