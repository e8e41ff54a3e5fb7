import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Rect, Scene } from '../../src/diagram/scene';
import type { Viewport } from '../../src/model/protocol';
import type { CanvasState } from '../state/canvas-state';
import { useDispatch } from '../state/dispatch';
import type { Framing } from '../view/arrange';
import { areaOf, partFor } from '../view/drawn';
import * as view from '../view/viewport';
import { attachCamera, type Camera } from './camera';

export interface CameraControls {
  scale(): number;
  fit(): void;
  zoom(factor: number): void;
  pan(dx: number, dy: number): void;
  show(area: Rect): void;
}

interface Shot {
  scene: Scene;
  framing: Framing;
  state: CanvasState;
  size: view.Size;
  /** The room that the details leave free. */
  clearing(): view.Size;
}

/** Long enough for a double click, whose second half must find the box where the first did. */
const SELECTION_DELAY_MS = 450;

/** Decides where the camera points. An update of the design alone never moves it from where the user put it. */
export function useCamera(svg: RefObject<SVGSVGElement | null>, shot: Shot): CameraControls {
  const dispatch = useDispatch();
  const camera = useRef<Camera | undefined>(undefined);
  const latest = useRef(shot);
  latest.current = shot;
  const { scene, framing, state, size } = shot;
  const { viewport, selection } = state.memory;

  const fitted = (state.surface === 'panel' ? view.fitWidth : view.fit)(scene.bounds, size);
  const current = (): Viewport => camera.current?.current() ?? fitted;
  const move = (to: Viewport): void => {
    if (!view.isSameView(to, current())) dispatch({ type: 'move', viewport: to });
  };

  useLayoutEffect(() => {
    if (!svg.current) return;
    camera.current = attachCamera(svg.current, {
      constrain: (wanted) => view.keepInSight(wanted, latest.current.scene.bounds, latest.current.size),
      onMoved: (to) => dispatch({ type: 'move', viewport: to }),
    });
  }, []);

  const frameIds = scene.frames.map(({ id }) => id);
  useLayoutEffect(
    () => camera.current?.moveTo(viewport ?? fitted),
    [viewport, size, state.tidyCount, framing.focusId, frameIds.join()],
  );

  useLayoutEffect(() => {
    if (viewport || view.isSameView(fitted, current())) return;
    // The picture has grown or shrunk under a camera that the user never touched.
    if (state.surface === 'panel') camera.current?.moveTo(fitted);
    else dispatch({ type: 'move', viewport: current() });
  }, [scene]);

  const openBefore = useRef(frameIds);
  useLayoutEffect(() => {
    const opened = scene.frames.find(({ id }) => !openBefore.current.includes(id));
    openBefore.current = frameIds;
    if (opened && viewport) move(view.spotlight(current(), opened, shot.clearing()));
  }, [scene]);

  useEffect(() => {
    const part = state.spotlight && partFor(scene, state.spotlight.id);
    if (part && state.surface === 'tab') move(view.spotlight(current(), part, shot.clearing()));
  }, [state.spotlight]);

  const restoredSelection = useRef(selection);
  useEffect(() => {
    if (!selection || selection === restoredSelection.current) return;
    const timer = setTimeout(() => {
      const area = areaOf(latest.current.scene, selection);
      if (area) move(view.bringIntoView(current(), area, latest.current.clearing()));
    }, SELECTION_DELAY_MS);
    return () => clearTimeout(timer);
  }, [selection]);

  return {
    scale: () => current().scale,
    fit: () => {
      camera.current?.moveTo(fitted);
      dispatch({ type: 'move' });
    },
    zoom: (factor) => move(view.zoomBy(current(), factor, size)),
    pan: (dx, dy) =>
      move(view.keepInSight({ ...current(), x: current().x + dx, y: current().y + dy }, scene.bounds, size)),
    show: (area) => move(view.bringIntoView(current(), area, shot.clearing())),
  };
}
