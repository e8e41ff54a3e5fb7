import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Scene } from '../../src/diagram/scene';
import { partFor } from '../view/drawn';
import { focusDrawing, focusPart } from './subject-at';

/** Keeps the keyboard in the drawing if it was there, and takes it along to a part that is revealed or walked to. */
export function useKeptFocus(
  drawing: RefObject<Element | null>,
  scene: Scene,
  spotlight: { id: string } | undefined,
  keyboardId: string | undefined,
): void {
  const hadFocus = document.hasFocus() && drawing.current?.contains(document.activeElement);
  const follow = (id: string | undefined): void => {
    const part = id === undefined ? undefined : partFor(scene, id);
    if (hadFocus && part) focusPart(part.id);
  };

  // A part that opens or goes takes its element with it, and the focus would fall back to the top of the page.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusDrawing();
  });
  // After the render, because a part that was out of sight had no element before it.
  useLayoutEffect(() => follow(keyboardId), [keyboardId]);
  useLayoutEffect(() => follow(spotlight?.id), [spotlight]);
}
