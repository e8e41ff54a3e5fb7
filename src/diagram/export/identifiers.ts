const NOT_IN_AN_IDENTIFIER = /[^A-Za-z0-9]+/g;

/**
 * Names things for a diagram language: readable, distinct, and the same each time for the same key. The prefix keeps
 * them clear of the language's keywords.
 */
export function createIdentifiers(): (prefix: string, key: string) => string {
  const given = new Map<string, string>();
  const taken = new Set<string>();
  return (prefix, key) => {
    const known = given.get(`${prefix} ${key}`);
    if (known) return known;
    const stem = `${prefix} ${key}`.replace(NOT_IN_AN_IDENTIFIER, '_');
    let identifier = stem;
    for (let copy = 2; taken.has(identifier); copy++) identifier = `${stem}_${copy}`;
    taken.add(identifier);
    given.set(`${prefix} ${key}`, identifier);
    return identifier;
  };
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
