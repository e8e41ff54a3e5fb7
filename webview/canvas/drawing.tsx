import type { RefObject, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Arrow, Box } from '../../src/diagram/scene';
import { byId } from '../../src/model/collections';
import type { Picture } from '../../src/model/protocol';
import type { CanvasState } from '../state/canvas-state';
import type { Arranged } from '../view/arrange';
import { classes } from '../view/classes';
import { arrowFor, partFor, partsOf } from '../view/drawn';
import { lightUp } from '../view/light-up';
import { markArrows, markParts, UNMARKED } from '../view/marks';
import { tintOf } from '../view/tint';
import { describeArrow } from '../view/wording';
import { ArrowLabel, ArrowLine } from './arrow';
import { Part } from './part';
import { Rows } from './rows';
import type { CameraControls } from './use-camera';
import { useDrag } from './use-drag';
import { useGestures } from './use-gestures';
import { useKeptFocus } from './use-kept-focus';
import { Zone, ZoneLabel } from './zone';

interface DrawingProps {
  svg: RefObject<SVGSVGElement | null>;
  scene: Arranged;
  picture: Picture;
  state: CanvasState;
  camera: CameraControls;
}

export function Drawing({ svg, scene: settled, picture, state, camera }: DrawingProps): VNode {
  const drag = useDrag(settled, Object.keys(state.memory.pinned), camera.scale);
  const scene = drag.preview ?? settled;
  const { selection, focusId } = state.memory;
  const canDrag = state.surface === 'tab';
  useKeptFocus(svg, scene, state.spotlight);

  const [partMarks, arrowMarks, parts] = useMemo(
    () => [markParts(settled, picture), markArrows(settled, picture), byId(partsOf(settled))] as const,
    [settled, picture],
  );
  const { pointedAt, keyboardId, listeners } = useGestures({
    scene,
    marks: partMarks,
    camera,
    drag: canDrag ? drag : undefined,
  });
  const lit = lightUp(scene, selection) ?? lightUp(scene, pointedAt);
  const drawnId = (id: string | undefined): string | undefined => id && partFor(scene, id)?.id;
  const selectedId = selection?.kind === 'part' ? drawnId(selection.id) : undefined;
  const [selectedArrow, pointedArrow] = [selection, pointedAt].map(
    (subject) => subject?.kind === 'flow' && arrowFor(scene, subject.id),
  );
  const [busyId, drawnFocusId] = [drawnId(state.activity?.nodeId), drawnId(focusId)];
  const tabStopId = [drawnId(keyboardId), selectedId, drawnFocusId, ...scene.boxes.map(({ id }) => id)].find(
    (id) => id && partMarks.get(id)?.change !== 'removed',
  );

  const drawPart = (part: Box): VNode => (
    <Part
      key={part.id}
      part={part}
      mark={partMarks.get(part.id) ?? UNMARKED}
      isLit={lit?.partIds.has(part.id) ?? false}
      isSelected={part.id === selectedId}
      isFocus={part.id === drawnFocusId}
      isBusy={part.id === busyId}
      isTabStop={part.id === tabStopId}
      canDrag={canDrag}
    />
  );
  const arrows = scene.arrows.map((arrow) => ({
    arrow,
    mark: arrowMarks.get(arrow.id) ?? UNMARKED,
    tint: settled.form === 'rows' ? tintOf(parts.get(arrow.fromId)?.role, parts.get(arrow.toId)?.role) : undefined,
    isLit: arrow === pointedArrow || (lit?.arrowIds.has(arrow.id) ?? false),
    isSelected: arrow === selectedArrow,
  }));
  // Arrows can share a trunk, on which drift must show.
  arrows.sort((a, b) => a.mark.driftCount - b.mark.driftCount);
  const describe = (arrow: Arrow): string =>
    describeArrow(arrow, arrowMarks.get(arrow.id) ?? UNMARKED, (id) => parts.get(id)?.name ?? id);

  return (
    <svg
      ref={svg}
      class={classes('drawing', `form-${settled.form}`, { dimmed: !!lit, dragging: !!drag.preview })}
      role="application"
      tabindex={-1}
      aria-roledescription="diagram"
      aria-label="System diagram. Arrow keys move between parts, Enter shows details, question mark lists all keys."
      {...listeners}
    >
      <g class="world">
        {scene.zones.map((zone) => (
          <Zone key={zone.id} zone={zone} isSelected={selection?.kind === 'zone' && selection.id === zone.id} />
        ))}
        <g>{scene.frames.map(drawPart)}</g>
        <g>
          {arrows.map((props) => (
            <ArrowLine key={props.arrow.id} {...props} description={describe(props.arrow)} />
          ))}
        </g>
        <g>{scene.boxes.map(drawPart)}</g>
        <g>
          {arrows.map((props) => (
            <ArrowLabel key={props.arrow.id} {...props} />
          ))}
        </g>
        <g>
          {scene.zones.map((zone) => (
            <ZoneLabel key={zone.id} zone={zone} />
          ))}
        </g>
        <Rows rows={scene.rows} />
      </g>
    </svg>
  );
}
