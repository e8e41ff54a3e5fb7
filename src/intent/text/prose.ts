/** What is read of a very long turn: people write before and after what they paste. */
const HEAD_LENGTH = 32_000;
const TAIL_LENGTH = 8_000;

const FENCED_BLOCK = /(```|~~~)[^]*?(?:\1|$)/g;
const TAGGED_BLOCK = /<([a-z][\w-]{2,40})(?: [^<>\n]{0,200})?>[^]*?<\/\1>/g;
const LIST_ITEM = /^\s*(?:[-*•]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?/;
const INTRODUCES_PASTE =
  /\b(?:says?|said|wrote|writes|reads|output|logs?|errors?|trace|e-?mail|message|comments?|article|post|thread|past(?:e|ed|ing)|snippet|excerpt|transcript|quote|reply|answer|got this|sent (?:me|us|this)|suggest(?:s|ed|ions?)|translate|proofread|summari[sz]e)\b[^.!?]*:$/i;

const PASTED_LINES: Record<string, RegExp> = {
  quotation: /^\s*>/,
  indented: /^(?: {4}|\t)(?!\s*(?:[-*•]|\d+[.)])\s)/,
  prefixedLog: /^\s*[\w.-]+\s+\| /,
  timestamp: /^\s*\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:|[IWEF]\d{4} )/,
  level: /^\s*(?:npm |\W)?(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERR(?:OR)?|FATAL|FAIL(?:ED)?|SEVERE)\b/,
  diagnostic: /^\s*(?:hint|help|error|warning|fatal|panic|caused by|[\w.]*(?:Error|Exception|Warning))(?:\[\w+\])?:/i,
  location: /^\s*(?:at \S+ ?\(|File "|Traceback |[\w./-]+\.\w+[:(]\d+|\d+:\d+\s)/,
  shell: /^\s*(?:\$ |[+-]{3} |@@ |diff --git)/,
  comment: /^\s*(?:\/\/|\/\*|<!--)/,
  code: /[{}]\s*$|\);\s*$|^\s*(?:import .*['";]$|from \S+ import |(?:const|let|var) \w+ =|def \w+\(|"\w+":)/,
};

/** The lines that the user wrote, without code, logs, quotations and list markers. */
export function proseOf(turn: string): string[] {
  const lines = shorten(turn.replace(FENCED_BLOCK, '\n')).replace(TAGGED_BLOCK, '\n').split(/\r?\n/);
  return joinLists(withoutIntroducedPastes(lines).filter((line) => line.trim() && !isPasted(line)));
}

function shorten(text: string): string {
  if (text.length <= HEAD_LENGTH + TAIL_LENGTH) return text;
  const head = text.slice(0, Math.max(0, text.lastIndexOf('\n', HEAD_LENGTH)));
  const tailStart = text.indexOf('\n', text.length - TAIL_LENGTH);
  return tailStart < 0 ? head : head + text.slice(tailStart);
}

function isPasted(line: string): boolean {
  return Object.values(PASTED_LINES).some((pattern) => pattern.test(line.slice(0, 400)));
}

/** After "the README says:" comes a paragraph in someone else's words. */
function withoutIntroducedPastes(lines: string[]): string[] {
  let paste: 'none' | 'expected' | 'running' = 'none';
  return lines.filter((line) => {
    const blank = !line.trim();
    if (paste === 'none') {
      if (INTRODUCES_PASTE.test(line.trimEnd().slice(-200))) paste = 'expected';
      return true;
    }
    if (!blank) paste = 'running';
    else if (paste === 'running') paste = 'none';
    return false;
  });
}

/** "Never use:" over a list of bare names is one sentence; longer items are sentences of their own. */
function joinLists(lines: string[]): string[] {
  const joined: string[] = [];
  let underHeading = false;
  for (const line of lines) {
    const text = line.replace(LIST_ITEM, '').trim();
    const isBareItem = LIST_ITEM.test(line) && !text.includes(' ');
    if (underHeading && isBareItem) {
      const start = joined.pop() ?? '';
      joined.push(start.endsWith(':') ? `${start} ${text}` : `${start} or ${text}`);
    } else {
      joined.push(text);
      underHeading = text.endsWith(':');
    }
  }
  return joined;
}
