import { parse, TomlError } from 'smol-toml';
import { UserError } from '../../model/errors';

export function addTable(text: string, table: string, values: Record<string, unknown>): string {
  const lines = [`[${table}]`, ...Object.entries(values).map(([key, value]) => `${key} = ${JSON.stringify(value)}`)];
  const eol = text.includes('\r\n') ? '\r\n' : '\n';
  const block = lines.map((line) => line + eol).join('');
  if (checked(text).includes(block)) return text;
  const rest = removeTable(text, table);
  return checked(rest.trim() ? `${rest}${rest.endsWith('\n') ? '' : eol}${eol}${block}` : block);
}

/** Takes out the table's header and its values, up to the next table or the comments that lead into it. */
export function removeTable(text: string, table: string): string {
  const lines = checked(text).split('\n');
  const start = lines.findIndex((line) => line.trim() === `[${table}]`);
  if (start < 0) return text;
  const next = lines.findIndex((line, at) => at > start && line.trimStart().startsWith('['));
  const isValue = (line: string): boolean => line.trim() !== '' && !line.trimStart().startsWith('#');
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex(isValue);
  const from = lines[start - 1]?.trim() === '' ? start - 1 : start;
  return checked(lines.toSpliced(from, last + 1 - from).join('\n'));
}

function checked(text: string): string {
  try {
    parse(text);
    return text;
  } catch (error) {
    throw error instanceof TomlError
      ? new UserError(`line ${error.line} is not valid TOML, or clashes with ours`)
      : error;
  }
}
