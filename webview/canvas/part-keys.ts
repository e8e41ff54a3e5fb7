import type { Box, Point, Scene } from '../../src/diagram/scene';
import type { ToHost } from '../../src/model/protocol';
import { post } from '../host';
import type { Dispatch } from '../state/dispatch';
import { isFrame, partsOf } from '../view/drawn';
import type { Mark } from '../view/marks';
import { nextPart } from '../view/next-part';

export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const NUDGE = 16;

interface KeyContext {
  part: Box;
  scene: Scene;
  marks: ReadonlyMap<string, Mark>;
  dispatch: Dispatch;
  walkTo(id: string): void;
  nudge?: (part: Box, by: Point) => void;
}

/** Opens a closed part and closes an open one. */
export function toggleDepth(part: Box): ToHost {
  return isFrame(part) ? { type: 'correct', correction: 'collapse', ids: [part.id] } : { type: 'deepen', id: part.id };
}

/** The keys of the part that has the keyboard. */
export function onPartKey(event: KeyboardEvent, context: KeyContext): void {
  const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event, context);
  if (!act) return;
  event.preventDefault();
  // The editor would otherwise also run its own binding for the key.
  event.stopPropagation();
  act();
}

function actionFor({ key, shiftKey }: KeyboardEvent, context: KeyContext): (() => void) | undefined {
  const { part, scene, marks, dispatch, walkTo, nudge } = context;
  const direction = DIRECTIONS[key];
  if (direction && shiftKey) return () => nudge?.(part, { x: direction.x * NUDGE, y: direction.y * NUDGE });
  if (direction) {
    const reachable = partsOf(scene).filter(({ id }) => marks.get(id)?.change !== 'removed');
    return () => walkTo((nextPart(reachable, part, direction) ?? part).id);
  }
  if (key === 'Enter' && shiftKey) return () => post(toggleDepth(part));
  if (key === 'Enter' || key === ' ')
    return () => dispatch({ type: 'select', selection: { kind: 'part', id: part.id } });
  if (key === 'F2') return () => post({ type: 'correct', correction: 'rename', ids: [part.id] });
  if (key === 'Delete') return () => post({ type: 'correct', correction: 'hide', ids: [part.id] });
  return undefined;
}
