/** A paragraph or a list item, as plain text. */
export interface Passage {
  text: string;
  line: number;
  /** The headings above it, outermost first. */
  headings: string[];
  /** For a list item, the heading or the line that introduces the list. */
  leadIn?: string;
}

export interface Markdown {
  /** Simple `key: value` pairs of the front matter, with lower-case keys. */
  fields: Map<string, string>;
  title: string | undefined;
  passages: Passage[];
}

const FRONT_MATTER = /^---\n([^]*?)\n---(?=\n|$)/;
const FIELD = /^(\w+):[ \t]*(.*(?:\n[ \t]*- .*)*)/gm;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const FENCE = /^\s*(?:```|~~~)/;
const HEADING = /^(#{1,6})\s+(.*)/;
const LIST_MARKER = /^\s*(?:[-*+]|\d+[.)])\s+(?:\[[ x]\]\s+)?/;
const QUOTE_OR_RULE = /^\s*(?:>|[-=]{3,}\s*$)/;
const LINK = /!?\[([^\][]*)\]\([^()]*\)/g;
const STRUCK = /~~[^~]*~~/g;
const EMPHASIS = /\*\*(?![/*])(?<![/*]\*\*)|\p{Extended_Pictographic}\uFE0F?/gu;

/** Only as much of Markdown as tells prose from examples: code blocks, quotations and comments are left out. */
export function readMarkdown(source: string): Markdown {
  const text = source.replaceAll('\r\n', '\n');
  const fields = [...(FRONT_MATTER.exec(text)?.[1] ?? '').matchAll(FIELD)];
  const keepLines = (hidden: string): string => '\n'.repeat(hidden.split('\n').length - 1);
  const lines = text.replace(FRONT_MATTER, keepLines).replace(COMMENT, keepLines).split('\n');

  const passages: Passage[] = [];
  const headings: string[] = [];
  let [title, leadIn, open]: [string?, string?, Passage?] = [];
  let isFenced = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE.test(line)) isFenced = !isFenced;
    const heading = isFenced ? undefined : HEADING.exec(line);
    if (heading) {
      const depth = heading[1]?.length ?? 1;
      headings.length = depth - 1;
      headings.push((leadIn = plain(heading[2] ?? '')));
      title ??= leadIn;
    }
    if (heading || isFenced || FENCE.test(line) || QUOTE_OR_RULE.test(line) || !line.trim()) open = undefined;
    else if (open && !LIST_MARKER.test(line) && !line.startsWith('|')) open.text += ` ${plain(line)}`;
    else {
      const isItem = LIST_MARKER.test(line);
      open = {
        text: plain(line.replace(LIST_MARKER, '')),
        line: index + 1,
        headings: headings.filter(Boolean),
        ...(isItem && { leadIn }),
      };
      passages.push(open);
    }
    if (open && open.leadIn === undefined) leadIn = open.text;
  }
  return {
    fields: new Map(fields.map(([, key = '', value = '']) => [key.toLowerCase(), value.trim()])),
    title,
    passages,
  };
}

function plain(line: string): string {
  return line.replace(LINK, '$1').replace(STRUCK, '').replace(EMPHASIS, '').trim();
}
