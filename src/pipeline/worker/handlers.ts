import type { Event } from '../../model/event';
import { handleCatchUp } from '../catch-up';
import { handleCorrect } from '../correct';
import { handleDeepen } from '../deepen';
import { handleIntent } from '../drift/handle-intent';
import { handleTurnEnd } from '../drift/handle-turn-end';
import { handleEdit } from '../edit';
import type { Handler, Result, Work } from '../handler';
import { handleReset } from '../reset';
import { handleTurn } from '../turn/handle-turn';

const HANDLERS: { [K in Event['kind']]: Handler<K> } = {
  turn: handleTurn,
  edit: handleEdit,
  'turn-end': handleTurnEnd,
  deepen: handleDeepen,
  catchup: handleCatchUp,
  correct: handleCorrect,
  intent: handleIntent,
  reset: handleReset,
};

export function handle(event: Event, work: Work): Promise<Result> {
  return (HANDLERS[event.kind] as Handler<Event['kind']>)(event, work);
}
