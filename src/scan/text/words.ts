const BLANKS = /\s+/;

export function wordsOf(text: string): string[] {
  return text.split(BLANKS).filter(Boolean);
}

/** A table of words, written with blanks between them. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(wordsOf(text));
}
