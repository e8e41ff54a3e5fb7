import type { VNode } from 'preact';
import type { Scene } from '../../src/diagram/scene';
import type { Picture, Selection } from '../../src/model/protocol';
import { arrowFor } from '../view/drawn';
import type { Size } from '../view/viewport';
import { FlowDetails } from './flow-details';
import { PartDetails } from './part-details';
import { ZoneDetails } from './zone-details';

interface DetailsProps {
  selection: Selection;
  scene: Scene;
  picture: Picture;
  /** Whether the selected part can be shown alone with its neighbours. */
  canFocus: boolean;
}

/** Shows nothing once the selected thing has left the design. */
export function Details({ selection, scene, picture, canFocus }: DetailsProps): VNode | undefined {
  const { nodes, connections, zones } = picture.design;
  const isSelected = ({ id }: { id: string }): boolean => id === selection.id;
  if (selection.kind === 'part') {
    const node = nodes.find(isSelected);
    return node && <PartDetails node={node} scene={scene} picture={picture} canFocus={canFocus} />;
  }
  if (selection.kind === 'zone') {
    const zone = zones.find(isSelected);
    return zone && <ZoneDetails zone={zone} design={picture.design} />;
  }
  const flow = connections.find(isSelected);
  const sameArrow = arrowFor(scene, selection.id)?.connectionIds ?? [];
  const others = connections.filter((other) => other !== flow && sameArrow.includes(other.id));
  return flow && <FlowDetails flows={[flow, ...others]} picture={picture} />;
}

/** The part of the drawing that the details do not cover: they lie along its right edge, or its bottom when narrow. */
export function clearingBeside(size: Size): Size {
  const card = document.querySelector<HTMLElement>('.details');
  if (!card) return size;
  return card.offsetLeft > 0 ? { ...size, width: card.offsetLeft } : { ...size, height: card.offsetTop };
}
