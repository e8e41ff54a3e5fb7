/** A class attribute from names, and from names that count only when true. */
export function classes(...parts: (string | Record<string, boolean>)[]): string {
  return parts
    .flatMap((part) => (typeof part === 'string' ? part : Object.keys(part).filter((name) => part[name])))
    .join(' ');
}
