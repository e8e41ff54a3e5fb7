import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { checkDepth, syntaxProblem } from '../unreadable';
import type { RangeAt } from './ranges';

const WORD_START = /(?<=.)(?=[A-Z])/g;

/** Allows comments and trailing commas, and keeps what it can of a broken file. */
export function parseJsonNodes(text: string, rangeAt: RangeAt): { root?: Node; problem?: string } {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (root) checkNesting(root, 0);
  const [first] = errors;
  if (!first) return { root };
  const cause = printParseErrorCode(first.error).replace(WORD_START, ' ').toLowerCase();
  return { root, problem: syntaxProblem('JSON', rangeAt(first.offset, 0).line, cause) };
}

function checkNesting({ type, children = [] }: Node, depth: number): void {
  checkDepth(depth);
  for (const child of children) checkNesting(child, type === 'property' ? depth : depth + 1);
}
