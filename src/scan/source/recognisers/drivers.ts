import type { SourceFact } from '../../../model/source-fact';
import { rangeOf } from '../../parsers';
import { literalsAt } from '../syntax/arguments';
import { ownerText, type Code } from '../syntax/code';
import { stringsMatching } from '../syntax/context';
import { literalOf } from '../syntax/values';
import type { Recogniser } from './recogniser';

const DATABASE = /postgres|postgis|npgsql|\bpgx?\b|mysql|mariadb|sqlite|mongodb|sqlserver|mssql|oracle/i;
const SAME_AS = new Map([
  ['postgis', 'postgres'],
  ['npgsql', 'postgres'],
  ['pgx', 'postgres'],
]);

const DRIVER_OPTION = /^(?:client|dialect)$/;
const DRIVER_NAME = /^[a-z\d-]+$/;
const DJANGO_ENGINE = /^["']django\.(?:db|contrib\.gis\.db)\.backends\.\w+["']$/;
const DRIZZLE_DRIVER = /^drizzle-orm\/(?!.*-core$)/;
const ENTITY_FRAMEWORK_PROVIDER = /^Use(?:Npgsql|SqlServer|Sqlite|MySql|Oracle)$/;
const GO_SQL = /^sqlx?$/;
const GO_OPENS = /^(?:Open|Connect)$/;

/** A toolkit for many databases is told in a word which one to use, and loads the driver itself. */
export const drivers: Recogniser = {
  scriptCues: [/\b(?:client|dialect): *['"]/, /drizzle-orm\//],
  cue: /db\.backends\.|\bsqlx?\.(?:Open|Connect)\(|\.Use(?:Npgsql|Sql|MySql|Oracle)/,
  read: (code) => [...fromOptions(code), ...fromCalls(code), ...fromNames(code)],
};

function fromOptions(code: Code): SourceFact[] {
  const options = code.bindings().filter(({ name, keyed }) => keyed && DRIVER_OPTION.test(name));
  return options.flatMap(({ value, node }) => {
    const text = literalOf(code, value) ?? '';
    return DRIVER_NAME.test(text) ? driver(text, rangeOf(node)) : [];
  });
}

function fromCalls(code: Code): SourceFact[] {
  return code.calls().flatMap((call) => {
    if (ENTITY_FRAMEWORK_PROVIDER.test(call.name)) return driver(call.name, rangeOf(call.node));
    const opens = GO_OPENS.test(call.name) && GO_SQL.test(ownerText(call));
    return opens ? driver(literalsAt(code, call, [0])[0] ?? '', rangeOf(call.node)) : [];
  });
}

function fromNames(code: Code): SourceFact[] {
  const imported = code.outline.flatMap((fact) =>
    fact.kind === 'import' && !fact.typeOnly && DRIZZLE_DRIVER.test(fact.specifier)
      ? driver(fact.specifier, fact.range)
      : [],
  );
  return [...imported, ...stringsMatching(code, DJANGO_ENGINE).flatMap((node) => driver(node.text, rangeOf(node)))];
}

function driver(text: string, range: SourceFact['range']): SourceFact[] {
  const word = DATABASE.exec(text)?.[0].toLowerCase();
  return word ? [{ kind: 'marker', name: 'driver', value: SAME_AS.get(word) ?? word, range }] : [];
}
