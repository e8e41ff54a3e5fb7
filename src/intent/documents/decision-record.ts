import type { Markdown, Passage } from './markdown';

const STATUS_HEADING = /^status\b/i;
const STATUS_LINE = /(?:^|\s|\|)status\s*[:|]\s*(.+)/i;
const NOT_IN_FORCE =
  /\b(?:super[sc]eded|replaced by|rejected|deprecated|withdrawn|obsolete|abandoned|proposed|draft|pending|declined)\b/i;
const DECISION_HEADING = /^(?:\d+\.?\s*)?(?:the )?(?:decisions?(?: outcome)?|outcome|resolution):?$/i;
const ASIDE_HEADING = /consequences|alternatives|options|pros|cons\b|context|background/i;
const CHOSEN_OPTION = /^chosen option:?\s*["“']?(?:option \w+\W+)?(?:use )?(.+?)["”']?(?:,? because.*|\.)?$/i;
const TITLE_NUMBER = /^(?:adr)?[\s#_-]*\d+[\s.:)–—-]*/i;

/** What a record decides. One that was superseded, rejected or never accepted decides nothing. */
export function decisionsIn({ fields, title, passages }: Markdown): Passage[] {
  const statuses = passages.flatMap(({ text, headings }) =>
    STATUS_HEADING.test(headings.at(-1) ?? '')
      ? [text]
      : headings.length > 1
        ? []
        : (STATUS_LINE.exec(text)?.[1] ?? []),
  );
  if ([fields.get('status') ?? '', ...statuses].some((status) => NOT_IN_FORCE.test(status))) return [];

  const decided = passages
    .filter(({ headings }) => {
      const start = headings.findIndex((heading) => DECISION_HEADING.test(heading));
      return start >= 0 && !headings.slice(start).some((heading) => ASIDE_HEADING.test(heading));
    })
    .map((passage) => ({ ...passage, text: passage.text.replace(CHOSEN_OPTION, 'We use $1.') }));
  // A title such as "Use PostgreSQL" is often the plainest form of the decision.
  const headline = title ? [{ text: title.replace(TITLE_NUMBER, ''), line: 1, headings: [] }] : [];
  return [...headline, ...decided];
}
