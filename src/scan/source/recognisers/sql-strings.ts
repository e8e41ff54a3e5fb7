import { uniqueBy } from '../../../model/collections';
import type { SourceFact } from '../../../model/source-fact';
import { rangeOf } from '../../parsers';
import { tablesInSql } from '../schemas/sql';
import type { Code, Recogniser } from '../syntax/code';
import { contextOf, stringsMatching, type Context } from '../syntax/context';
import { rangesIn } from '../syntax/text-ranges';
import { templateOf } from '../syntax/values';

const STATEMENT_WORDS =
  /\b(?:select\s|(?:insert|merge|replace)\s[\w\s]{0,12}into\s|update\s|delete\s+from\s|(?:create|alter|drop)\s+table\s|truncate\s)/i;
const STATEMENT_START =
  /^[\s(]*(?:--.*\s*|\/\*[^]*?\*\/\s*)*(select|insert|merge|replace|update|delete|with|create|alter|drop|truncate)\s/i;
const SQL_PUNCTUATION = /[*=?]|\$\d|\bvalues\s*\(|\w_\w/i;
const RUNS_SQL = /query|exec|sql|prepare|raw|^text$|^(select|get|fetch\w*|statement|run|all)$/i;

export const sqlStrings: Recogniser = {
  cue: /\bSELECT\s|["'`(\n]\s*select\s[^;]{0,600}?\sfrom\s+["`]?\w|\b(?:INTO|(?:insert|merge|replace) into|DELETE\s+FROM|delete from|TABLE|(?:create|alter|drop) table|TRUNCATE|UPDATE)\s|\bupdate \S+ set\s/,
  read(code) {
    const contexts = stringsMatching(code, STATEMENT_WORDS).map((node) => contextOf(code, node));
    return uniqueBy(contexts, ({ expression }) => expression.id).flatMap((context) => readStatement(code, context));
  },
};

/** "Select a plan from the list" is a sentence: SQL is in capitals, or is all lower case and is run or punctuated. */
function isSql(text: string, { call, isTalk }: Context): boolean {
  const verb = STATEMENT_START.exec(text)?.[1];
  if (!verb || isTalk) return false;
  return (
    verb === verb.toUpperCase() ||
    (verb === verb.toLowerCase() && (RUNS_SQL.test(call?.name ?? '') || SQL_PUNCTUATION.test(text)))
  );
}

function readStatement(code: Code, context: Context): SourceFact[] {
  const { expression } = context;
  const sql = templateOf(code, expression) ?? '';
  if (!isSql(sql, context)) return [];
  const source = expression.text;
  const rangeAt = rangesIn(source, expression.startPosition);
  return tablesInSql(sql).map(({ name, access, offset }) => {
    // The same occurrence of the word in the source, which has quotes and escapes that the statement has not.
    const word = new RegExp(`(?<=\\W|\\\\[nt])${name}\\b`, 'g');
    const before = sql.slice(0, offset).match(word)?.length ?? 0;
    const written = [...source.matchAll(word)][before];
    return { kind: 'table', name, access, range: written ? rangeAt(written.index, name.length) : rangeOf(expression) };
  });
}
