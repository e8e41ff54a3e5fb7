import type { VNode } from 'preact';
import type { Surface } from '../../src/model/protocol';
import type { CameraControls } from '../canvas/use-camera';
import { run } from '../host';
import { useDispatch } from '../state/dispatch';
import { IconButton } from './icon';
import { ZOOM_STEP } from './use-shortcuts';

export type Popup = 'search' | 'legend';

interface ToolbarProps {
  surface: Surface;
  camera: CameraControls;
  popup: Popup | undefined;
  toggle(popup: Popup): void;
}

/** The side panel has room for less, and the editor's own title bar above it holds the rest. */
export function Toolbar({ surface, camera, popup, toggle }: ToolbarProps): VNode {
  const dispatch = useDispatch();
  const isTab = surface === 'tab';
  return (
    <div class="toolbar" role="group" aria-label="Diagram tools">
      <IconButton
        icon="search"
        label="Find a part"
        shortcut="/"
        expanded={popup === 'search'}
        onClick={() => toggle('search')}
      />
      {isTab && (
        <>
          <span class="divider" />
          <IconButton icon="zoom-out" label="Zoom out" shortcut="-" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
          <IconButton icon="zoom-in" label="Zoom in" shortcut="+" onClick={() => camera.zoom(ZOOM_STEP)} />
        </>
      )}
      <IconButton icon="screen-full" label="Fit" shortcut="0" onClick={camera.fit} />
      {isTab && (
        <>
          <span class="divider" />
          <IconButton icon="wand" label="Tidy" onClick={() => dispatch({ type: 'tidy' })} />
          <IconButton icon="export" label="Export" onClick={() => run('export')} />
          <IconButton
            icon="question"
            label="Legend and keys"
            shortcut="?"
            expanded={popup === 'legend'}
            onClick={() => toggle('legend')}
          />
        </>
      )}
    </div>
  );
}
