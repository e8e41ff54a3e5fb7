import { sortBy } from './collections';

/** JSON with sorted keys: equal for equal data, whatever order it was built in. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(sortBy(Object.entries(value), ([key]) => key))
      : value,
  );
}

export function sameData(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}
