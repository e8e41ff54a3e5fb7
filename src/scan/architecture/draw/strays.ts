import type { Box } from './box';
import { isOrder, STATEFUL, type Call } from './calls';

function isExtra({ part }: Box): boolean {
  return !part.code && Boolean(part.deployed?.extra);
}

/** What only an add-on deploys is drawn when the main system is tied to it, and is clutter otherwise. */
export function withoutStrays(boxes: Box[], calls: Call[]): { components: Box[]; calls: Call[] } {
  const kept = new Set(boxes.filter((box) => !isExtra(box)));
  const ties = calls.filter(({ to, flows }) => STATEFUL.has(to.part.role) || !flows.every(isOrder));
  for (const box of kept) {
    for (const { from, to } of ties) {
      if (from === box) kept.add(to);
      else if (to === box && box.part.role !== 'ops') kept.add(from);
    }
  }
  const drawn = calls.filter(({ from, to }) => kept.has(from) && kept.has(to));
  return { components: [...kept], calls: drawn };
}
