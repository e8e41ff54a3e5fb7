import { hullOf } from '../../src/diagram/geometry';
import type { Arrow, Rect, Scene } from '../../src/diagram/scene';
import type { Selection } from '../../src/model/protocol';
import { arrowFor, partFor, partsOf } from './drawn';

/** What stays bright while the rest is dimmed. */
export interface Lit {
  partIds: ReadonlySet<string>;
  arrowIds: ReadonlySet<string>;
}

/** The subject, its flows and the parts at their other ends; undefined when it is not drawn. */
export function lightUp(scene: Scene, subject: Selection | undefined): Lit | undefined {
  if (!subject) return undefined;
  if (subject.kind === 'flow') {
    const arrow = arrowFor(scene, subject.id);
    const pair = arrow && scene.arrows.filter((other) => isPair(arrow, other));
    return pair && litBy([], pair);
  }
  const ids =
    subject.kind === 'zone'
      ? scene.zones.filter(({ id }) => id === subject.id).flatMap(({ partIds }) => partIds)
      : [partFor(scene, subject.id)?.id ?? []].flat();
  if (ids.length === 0) return undefined;
  const own = withContents(scene, ids);
  const flows = scene.arrows.filter(({ fromId, toId }) => own.has(fromId) || own.has(toId));
  return litBy(own, flows);
}

/** The area of the parts that the subject lights up. */
export function litArea(scene: Scene, subject: Selection): Rect | undefined {
  const lit = lightUp(scene, subject);
  return lit && hullOf(partsOf(scene).filter(({ id }) => lit.partIds.has(id)));
}

function isPair(arrow: Arrow, other: Arrow): boolean {
  return other === arrow || other.replyTo === arrow.id || arrow.replyTo === other.id;
}

function withContents(scene: Scene, ids: string[]): Set<string> {
  const all = new Set(ids);
  // Outer frames come first, so one pass reaches every depth.
  for (const { id, frameId } of partsOf(scene)) if (frameId !== undefined && all.has(frameId)) all.add(id);
  return all;
}

function litBy(partIds: Iterable<string>, arrows: Arrow[]): Lit {
  return {
    partIds: new Set([...partIds, ...arrows.flatMap(({ fromId, toId }) => [fromId, toId])]),
    arrowIds: new Set(arrows.map(({ id }) => id)),
  };
}
