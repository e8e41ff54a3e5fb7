// A manifest can hold anything anywhere, so these give an empty answer for a value of the wrong type.

export function fieldsOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}

export function valueAt(root: unknown, ...path: string[]): unknown {
  return path.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    root,
  );
}

export function textAt(root: unknown, ...path: string[]): string | undefined {
  const value = valueAt(root, ...path);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** One string or a list of them. */
export function textsAt(root: unknown, ...path: string[]): string[] {
  return [valueAt(root, ...path)].flat().filter((value) => typeof value === 'string');
}
