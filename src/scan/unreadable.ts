const LARGEST_FILE = 1024 * 1024;

export function sizeProblem(size: number): string | undefined {
  return size > LARGEST_FILE ? 'skipped: larger than 1 MB' : undefined;
}

/** Why no reader should be given this text. */
export function textProblem(text: string): string | undefined {
  return sizeProblem(text.length) ?? (text.includes('\0') ? 'skipped: a binary file' : undefined);
}
