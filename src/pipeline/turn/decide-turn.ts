import { absorb } from '../../intent/code/absorb';
import { readTurn } from '../../intent/read-turn';
import type { Atom } from '../../model/atom';
import type { Config } from '../../model/config';
import type { Action } from '../../model/event';
import type { Intent } from '../../model/intent';
import type { Memory } from '../../model/memory';
import type { State } from '../../model/state';
import type { Vocabulary } from '../../model/vocabulary';

export interface Situation {
  vocabulary: Vocabulary;
  state: State;
  config: Config;
}

export interface TurnDecision {
  action: Action;
  atoms: Atom[];
  intent: Intent;
  memory: Memory;
}

export function decideTurn(text: string, { vocabulary, state }: Situation): TurnDecision {
  const { atoms, lifted } = readTurn(text, { vocabulary, atoms: state.intent.atoms, memory: state.memory });
  const counted = { intent: state.intent, memory: { ...state.memory, turn: state.memory.turn + 1 } };
  const { intent, memory } = absorb(counted, atoms, lifted);
  return { action: atoms.length || lifted.length ? 'remember' : 'skip', atoms, intent, memory };
}
