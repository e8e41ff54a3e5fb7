import { findNodeAtLocation, getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import type * as z from 'zod';
import { UserError } from '../model/errors';
import { describeProblem, type FileProblem } from '../model/state';

export interface Document<T> {
  /** All that could be read. Undefined when nothing could. */
  data: T | undefined;
  problems: FileProblem[];
}

/** Going on would mean guessing at, or overwriting, a file that could not be read whole. */
export class DamagedFileError extends UserError {
  constructor(problems: FileProblem[], advice: string) {
    super(`${problems.map(describeProblem).join('; ')}. It was left as it is. ${advice}`.trim());
  }
}

const CONFLICT_MARKER = /^<{7} /m;
const WORD_START = /(?<=.)(?=[A-Z])/g;
const MAX_CHARACTERS = 64 * 1024 * 1024;

/** Reads JSON as people edit it. An entry that the schema refuses is named by its line, and the others are kept. */
export function parseDocument<T>(file: string, text: string, schema: z.ZodType<T>): Document<T> {
  const problemAt = (offset: number, message: string): FileProblem => ({
    file,
    line: text.slice(0, offset).split('\n').length,
    message,
  });
  if (text.length > MAX_CHARACTERS) return { data: undefined, problems: [problemAt(0, 'is larger than 64 MB')] };
  try {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    const raw: unknown = tree && getNodeValue(tree);
    const conflict = text.search(CONFLICT_MARKER);
    const problems = errors
      .slice(0, 1)
      .map(({ offset, error }) =>
        conflict < 0
          ? problemAt(
              offset,
              `is not valid JSON (${printParseErrorCode(error).replace(WORD_START, ' ').toLowerCase()})`,
            )
          : problemAt(conflict, 'has an unresolved merge conflict'),
      );

    const result = schema.safeParse(raw);
    if (result.success) return { data: result.data, problems };
    if (tree && problems.length === 0) {
      for (const { path, message } of result.error.issues) {
        const entry = findNodeAtLocation(tree, path.slice(0, 2) as string[]) ?? tree;
        if (path[0] === 'version' && Number(entry.value) > 1) {
          const problem = problemAt(entry.offset, 'was written by a newer Smartypants; update this one');
          return { data: undefined, problems: [{ ...problem, newer: true }] };
        }
        problems.push(problemAt(entry.offset, `${path.join('.') || 'the file'}: ${message}`));
      }
    }
    return { data: schema.safeParse(withoutRefused(raw, result.error.issues)).data, problems };
  } catch (error) {
    if (error instanceof RangeError) return { data: undefined, problems: [problemAt(0, 'is nested too deeply')] };
    throw error;
  }
}

function withoutRefused(raw: unknown, issues: readonly z.core.$ZodIssue[]): unknown {
  if (!raw || typeof raw !== 'object' || Array.isArray(raw)) return raw;
  const fields = Object.entries(raw).flatMap(([field, value]: [string, unknown]) => {
    const refused = new Set(issues.filter(({ path }) => path[0] === field).map(({ path }) => path[1]));
    if (refused.size === 0) return [[field, value]];
    return Array.isArray(value) && !refused.has(undefined) ? [[field, value.filter((_, at) => !refused.has(at))]] : [];
  });
  return Object.fromEntries(fields);
}
