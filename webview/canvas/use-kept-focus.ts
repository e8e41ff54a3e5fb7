import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { focusDrawing } from './subject-at';

/** A part that opens or goes takes its element with it, and the keyboard would fall back to the top of the page. */
export function useKeptFocus(drawing: RefObject<Element | null>): void {
  const hadFocus = document.hasFocus() && drawing.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusDrawing();
  });
}
