/** The phrases of some tables, by their words. */
export interface Phrases<T> {
  /** The names of the lists that have the phrase. */
  meanings: Map<string, T[]>;
  /** By first word, how many words its longest phrase has. Most words open none, and need no further look. */
  longest: Map<string, number>;
}

const PHRASE_SEPARATOR = /(?<=.),\s+/;

/** A table lists phrases between commas. In a phrase, `a|b` is either word and `a?` may be left out. */
export function compile<T extends string>(table: Record<string, string>, suffix = ''): Phrases<T> {
  const { meanings, longest }: Phrases<T> = { meanings: new Map(), longest: new Map() };
  for (const [name, list] of Object.entries(table)) {
    for (const phrase of list.split(PHRASE_SEPARATOR).flatMap(expand)) {
      const [first = '', ...rest] = phrase.split(' ');
      meanings.set(phrase, [...(meanings.get(phrase) ?? []), `${name}${suffix}` as T]);
      longest.set(first, Math.max(longest.get(first) ?? 0, rest.length + 1));
    }
  }
  return { meanings, longest };
}

function expand(pattern: string): string[] {
  if (!pattern.includes('|') && !pattern.includes('? ')) return [pattern];
  return pattern.split(' ').reduce(
    (starts, slot) => {
      const optional = slot.length > 1 && slot.endsWith('?');
      const words = (optional ? slot.slice(0, -1) : slot).split('|');
      const longer = starts.flatMap((start) => words.map((word) => (start ? `${start} ${word}` : word)));
      return optional ? [...starts, ...longer] : longer;
    },
    [''],
  );
}
