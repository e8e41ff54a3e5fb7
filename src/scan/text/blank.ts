const NOT_A_LINE_BREAK = /[^\n]/g;

/** Spaces in place of the text, so that every line and column after it stays as it is. */
export function blank(text: string): string {
  return text.replace(NOT_A_LINE_BREAK, ' ');
}
