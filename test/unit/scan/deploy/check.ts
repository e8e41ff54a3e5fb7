import assert from 'node:assert/strict';
import type { Fact } from '../../../../src/model/fact';
import { isDeployFile } from '../../../../src/scan/deploy/read-deploy-file';
import { extractFacts } from '../../../../src/scan/extract';
import { parsers } from '../test-parsers';

/** Takes off the indentation and the first line break of an inline fixture. */
export function dedent(text: string): string {
  const indent = /^\n( *)/.exec(text)?.[1];
  return indent === undefined ? text : text.slice(1).replaceAll(new RegExp(`^${indent}`, 'gm'), '');
}

export async function factsOf(path: string, text: string): Promise<Fact[]> {
  assert.ok(isDeployFile(path), `${path} is read`);
  return (await extractFacts(path, dedent(text), parsers)).facts;
}

type Expected = Record<string, unknown> & { kind: Fact['kind']; line?: number };

/** The facts of the kinds that are expected must be these, in the fields that are given. */
export async function check(path: string, text: string, expected: Expected[]): Promise<void> {
  const kinds = expected.map(({ kind }) => kind);
  const facts = (await factsOf(path, text)).filter(({ kind }) => kinds.includes(kind));
  const actual = facts.map((fact, index) => {
    const fields: Record<string, unknown> = { ...fact, line: fact.range.line };
    return Object.fromEntries(Object.keys(expected[index] ?? fact).map((key) => [key, fields[key]]));
  });
  assert.deepEqual(actual, expected);
}
