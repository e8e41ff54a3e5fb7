import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Scene } from '../../src/diagram/scene';
import { partFor } from '../view/drawn';
import { focusDrawing, focusPart } from './subject-at';

/** Keeps the keyboard in the drawing if it was there, and takes it along to a part that is revealed. */
export function useKeptFocus(drawing: RefObject<Element | null>, scene: Scene, spotlight?: { id: string }): void {
  const hadFocus = document.hasFocus() && drawing.current?.contains(document.activeElement);

  // A part that opens or goes takes its element with it, and the focus would fall back to the top of the page.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusDrawing();
  });

  useLayoutEffect(() => {
    const part = spotlight && partFor(scene, spotlight.id);
    if (hadFocus && part) focusPart(part.id);
  }, [spotlight]);
}
