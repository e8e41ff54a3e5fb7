import { shareLayer, type Column } from '../graph';

/** For each rank that `column` could take, the least and the greatest `x` that the others, or the `settled` ones, leave it. */
export function freeRanges(
  order: readonly Column[],
  column: Column,
  distanceOf: (left: Column, right: Column) => number,
  settled?: ReadonlySet<Column>,
): (rank: number) => [number, number] {
  const others = order.filter((other) => other !== column);
  const blocks = (other: Column): boolean => shareLayer(column, other) && (!settled || settled.has(other));
  const [lows, highs] = [[-Infinity], [Infinity]];
  for (const other of others) {
    const low = lows.at(-1) ?? -Infinity;
    lows.push(blocks(other) ? Math.max(low, other.x + distanceOf(other, column)) : low);
  }
  for (const other of others.toReversed()) {
    const high = highs.at(-1) ?? Infinity;
    highs.push(blocks(other) ? Math.min(high, other.x - distanceOf(column, other)) : high);
  }
  return (rank) => [lows[rank] ?? -Infinity, highs[others.length - rank] ?? Infinity];
}
