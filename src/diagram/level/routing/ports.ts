import { cheapest, clamp, GRID, pairsOf, snap, sum } from '../../geometry';
import { PORT_INSET } from '../../metrics';
import { portX, type Column, type Hop, type Port } from '../level';
import { headingOf } from '../ordering/pair-cost';

const PITCHES = [4 * GRID, 2 * GRID, GRID];

/** The ports of one side that are free to slide, from left to right, and the offsets that they must stay within. */
interface Rail {
  ports: Port[];
  low: number;
  high: number;
  pitch: number;
}

export type Rails = Map<Port, Rail>;

function distanceBetween(left: Port, right: Port, pitch: number): number {
  return pitch + Math.max(0, left.replyOffset) - Math.min(0, right.replyOffset);
}

function lengthOf(ports: readonly Port[], pitch: number): number {
  return sum(pairsOf(ports), ([a, b]) => distanceBetween(a, b, pitch));
}

/** A frame's own arrows share the longest stretch of its edge that no module's arrow crosses. */
function rangeOf({ inner, left, right }: Column, side: readonly Port[]): [number, number] {
  if (!inner) return [PORT_INSET - left, right - PORT_INSET];
  const crossings = side.filter(({ fixed }) => fixed).map(({ offset }) => offset);
  const stretches = pairsOf([-left, ...crossings.sort((a, b) => a - b), right]);
  const [from = 0, to = 0] = cheapest(stretches, ([start, end]) => start - end) ?? [];
  return [from + 2 * GRID, to - 2 * GRID];
}

/** Spreads the ports of each side evenly about its middle, in the order in which their arrows do not cross. */
export function spreadPorts(order: readonly Column[]): Rails {
  const rails: Rails = new Map();
  for (const column of order) {
    for (const side of [column.top, column.bottom]) {
      const heading = (port: Port): number => (port.far.column === column ? 1e9 : headingOf(port, column.rank));
      const ports = side.filter(({ fixed }) => !fixed).sort((a, b) => heading(a) - heading(b));
      if (ports.length === 0) continue;
      const [from, to] = rangeOf(column, side);
      const [low, high] = [
        from - Math.min(0, ports[0]?.replyOffset ?? 0),
        to - Math.max(0, ports.at(-1)?.replyOffset ?? 0),
      ];
      const pitch = PITCHES.find((each) => lengthOf(ports, each) <= high - low) ?? GRID;
      const length = lengthOf(ports, pitch);
      const rail = { ports, low, high, pitch: Math.min(pitch, 2 * GRID) };
      let offset = clamp(snap((low + high - length) / 2), low, high - length);
      ports.forEach((port, index) => {
        port.offset = offset;
        offset += distanceBetween(port, ports[index + 1] ?? port, pitch);
        rails.set(port, rail);
      });
    }
  }
  return rails;
}

/** The positions that a port can reach by pushing those of its neighbours that are not locked. */
function reachOf(port: Port, rail: Rail | undefined, locked: ReadonlySet<Port>): [number, number] {
  if (!rail) return [portX(port), portX(port)];
  const index = rail.ports.indexOf(port);
  const limit = (outwards: Port[], end: number, sign: number): number => {
    const stop = outwards.findIndex((other) => locked.has(other));
    const pushed = stop < 0 ? outwards : outwards.slice(0, stop + 1);
    return (
      port.column.x +
      (outwards[stop]?.offset ?? end) -
      sign * lengthOf(sign < 0 ? pushed.toReversed() : pushed, rail.pitch)
    );
  };
  return [limit(rail.ports.slice(0, index + 1).reverse(), rail.low, -1), limit(rail.ports.slice(index), rail.high, 1)];
}

function slide(port: Port, rail: Rail | undefined, x: number): void {
  if (!rail) return;
  const index = rail.ports.indexOf(port);
  port.offset = x - port.column.x;
  for (const [near, next] of pairsOf(rail.ports.slice(index))) {
    next.offset = Math.max(next.offset, near.offset + distanceBetween(near, next, rail.pitch));
  }
  for (const [near, next] of pairsOf(rail.ports.slice(0, index + 1).reverse())) {
    next.offset = Math.min(next.offset, near.offset - distanceBetween(next, near, rail.pitch));
  }
}

/** Slides ports along their sides wherever that makes a hop straight, the nearly straight ones first. */
export function alignPorts(hops: readonly Hop[], rails: Rails): void {
  const locked = new Set<Port>();
  const company = (port: Port): number => rails.get(port)?.ports.length ?? 0;
  const runOf = ({ from, to }: Hop): number => Math.abs(portX(from) - portX(to));
  for (const { from, to } of hops.filter((hop) => hop.from.side !== hop.to.side).sort((a, b) => runOf(a) - runOf(b))) {
    const [fromLow, fromHigh] = reachOf(from, rails.get(from), locked);
    const [toLow, toHigh] = reachOf(to, rails.get(to), locked);
    const [low, high] = [Math.max(fromLow, toLow), Math.min(fromHigh, toHigh)];
    if (low > high) continue;
    // A port that is alone on its side looks best in the middle, so the other one gives way.
    const x = clamp(portX(company(from) < company(to) ? from : to), low, high);
    for (const port of [from, to]) {
      slide(port, rails.get(port), x);
      locked.add(port);
    }
  }
}
