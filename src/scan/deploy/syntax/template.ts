import { blank } from '../../text/blank';

const ACTION = /\{\{(?:(?!\{\{)[^])*?\}\}/g;
const CONTROL = /^\{\{-?\s*(?:\/\*|(?:if|else|end|range|with|define)\b|\$\w+\s*:?=)|\bn?indent\b/;
const VALUE = /\.Values(\.[\w.]+)/;
const CHART_NAME = /\.Chart\.Name|\.Release\.Name|\.(?:full)?name"/;
const HELPER_NAME = /"[\w-]+\.([\w-]+)\.(?:full)?name"/;
const PADDING = /(?<!~)~+\}/g;

/**
 * Makes a Helm template parse as YAML, with every line and column where it was. Control actions become blanks, so
 * every branch is kept. `{{ .Values.a.b }}` becomes the variable `${.a.b}`, and the chart's own name `${.}`.
 */
export function maskTemplate(text: string): string {
  return text.replace(ACTION, (action, offset: number) => {
    if (CONTROL.test(action) || action.includes('\n') || standsAlone(text, offset, action)) {
      return blank(action);
    }
    const helper = HELPER_NAME.exec(action)?.[1];
    const name = VALUE.exec(action)?.[1] ?? (helper ? `:-${helper}` : CHART_NAME.test(action) ? '.' : '');
    return `${`\${${name}`.padEnd(action.length - 1, '~')}}`;
  });
}

function standsAlone(text: string, offset: number, action: string): boolean {
  const endsLine = [undefined, '\n'].includes(text[offset + action.length]);
  return endsLine && text.slice(text.lastIndexOf('\n', offset) + 1, offset).trim() === '';
}

/** Takes out the padding that `maskTemplate` put in. */
export function unpad(text: string): string {
  return text.replace(PADDING, '}');
}
