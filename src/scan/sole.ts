/** The one item, however often it occurs; undefined where there are none or several. */
export function soleOf<T>(items: Iterable<T> | undefined): T | undefined {
  const [first, ...others] = new Set(items);
  return others.length === 0 ? first : undefined;
}
