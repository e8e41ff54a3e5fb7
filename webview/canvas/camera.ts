import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform, type ZoomTransform } from 'd3-zoom';
import type { Viewport } from '../../src/model/protocol';
import { FAR_SCALE, LEGIBLE_SCALE } from '../view/far-name';
import { isSameView, SCALE_RANGE } from '../view/viewport';
import { isOnHandle } from './subject-at';

export interface Camera {
  current(): Viewport;
  moveTo(viewport: Viewport): void;
}

interface CameraOptions {
  constrain(viewport: Viewport): Viewport;
  /** Each step of any move. */
  onMove(viewport: Viewport): void;
  /** The user has finished a pan or a zoom. */
  onMoved(viewport: Viewport): void;
}

const SETTLE_MS = 120;
const CLICK_SLACK = 4;
const PIXELS_PER_LINE = 16;
/** A pinch reports small steps and a wheel large ones; the cap makes both feel right. */
const LARGEST_WHEEL_STEP = 25;
const ZOOM_PER_WHEEL_PIXEL = 0.01;

const toViewport = ({ x, y, k }: ZoomTransform): Viewport => ({ x, y, scale: k });
const toTransform = ({ x, y, scale }: Viewport): ZoomTransform => zoomIdentity.translate(x, y).scale(scale);
const isZooming = (event: MouseEvent): boolean => event.ctrlKey || event.metaKey;

/** Pans and zooms the first group of `svg`. It moves the element itself, so that a gesture renders nothing anew. */
export function attachCamera(svg: SVGSVGElement, { constrain, onMove, onMoved }: CameraOptions): Camera {
  const world = svg.querySelector('g');
  const surface = select(svg);
  const current = (): Viewport => toViewport(zoomTransform(svg));
  let settling: number | undefined;
  let isPlaced = false;

  const behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent(SCALE_RANGE)
    .clickDistance(CLICK_SLACK)
    .constrain((transform) => toTransform(constrain(toViewport(transform))))
    .wheelDelta(
      ({ deltaY }) => -Math.sign(deltaY) * Math.min(Math.abs(deltaY), LARGEST_WHEEL_STEP) * ZOOM_PER_WHEEL_PIXEL,
    )
    .filter((event: MouseEvent) => (event.type === 'wheel' ? isZooming(event) : !event.button && !isOnHandle(event)))
    .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      world?.classList.toggle('gliding', isPlaced && !sourceEvent);
      world?.classList.toggle('far', k < FAR_SCALE);
      world?.classList.toggle('remote', k < LEGIBLE_SCALE);
      world?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
      isPlaced = true;
      onMove(current());
      clearTimeout(settling);
      if (sourceEvent) settling = window.setTimeout(() => onMoved(current()), SETTLE_MS);
    });

  const scroll = (event: WheelEvent): void => {
    event.preventDefault();
    if (isZooming(event)) return;
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    const { x, y, scale } = current();
    const scrolled = constrain({ x: x - event.deltaX * unit, y: y - event.deltaY * unit, scale });
    // d3 takes the event behind a move as a last argument, which its types leave out.
    Reflect.apply(behaviour.transform, behaviour, [surface, toTransform(scrolled), undefined, event]);
  };

  surface.call(behaviour).on('dblclick.zoom', null).on('wheel.scroll', scroll, { passive: false });
  return {
    current,
    moveTo(viewport) {
      if (!isPlaced || !isSameView(viewport, current())) behaviour.transform(surface, toTransform(viewport));
    },
  };
}
