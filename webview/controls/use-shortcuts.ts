import { useLayoutEffect } from 'preact/hooks';
import { DIRECTIONS } from '../canvas/part-keys';
import type { CameraControls } from '../canvas/use-camera';

export const ZOOM_STEP = 1.25;
const PAN_STEP = 80;

interface Shortcuts {
  camera: CameraControls;
  search(): void;
  help(): void;
  escape(): void;
}

/** The keys that work wherever the focus is, except in a text field. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Escape';
      const act = isTyping ? undefined : actionFor(event, shortcuts);
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}

function actionFor(event: KeyboardEvent, { camera, search, help, escape }: Shortcuts): (() => void) | undefined {
  const { key } = event;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const direction = DIRECTIONS[key];
    if (event.shiftKey) return undefined;
    if (direction) return () => camera.pan(-direction.x * PAN_STEP, -direction.y * PAN_STEP);
    return key === 'f' ? search : undefined;
  }
  const zoomIn = (): void => camera.zoom(ZOOM_STEP);
  const zoomOut = (): void => camera.zoom(1 / ZOOM_STEP);
  return { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': camera.fit, '/': search, '?': help, Escape: escape }[key];
}
