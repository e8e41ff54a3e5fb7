import type { SourceFact } from '../../../model/source-fact';
import { childOfType, descendantsOf, fieldOf, rangeOf, type SyntaxNode } from '../../parsers';
import { bare } from '../syntax/readers';
import { rangesIn } from '../syntax/text-ranges';

const IMPORT_CUE = /\b(?:from|import)\s*['"]|\b(?:import|require)\s*\(/g;
const LOADING_CALL = /\b(?:import|require)\s*\(/g;
const WRITTEN_IMPORT = /(?:^import [^'"\n]*|(?<![\w.])(?:require|import)\()['"]([^'"\n]+)['"]/gm;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const TYPE_ONLY_STATEMENT = /^(?:import|export)\s+type\s+(?!from\s*$)[\w{*$]/;
const BRACED_NAMES = /\{([^}]*)\}/;
const ONLY_BRACES = /^\w+\s*\{/;
const SPECIFIER = /^\s*(type\s+(?!as\b))?([\w$]+)/;
const TYPE_POSITION = /^(type_\w+|\w+_type|\w+_type_annotation)$/;

const SKIPPED = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`/;
const EXPORTED =
  /^(?:export (?:default )?(?:async |abstract )?(?:function\*?|class|const(?: enum)?|let|enum) +|(?:module\.)?exports\.)([\w$]+)/;
const EXPORT_OR_SKIPPED = new RegExp(`${EXPORTED.source}|${SKIPPED.source}`, 'gm');

/** Up to the end of the last line that may import something. */
export function importsLength(text: string): number {
  const last = [...text.matchAll(IMPORT_CUE)].at(-1);
  return last ? text.indexOf('\n', last.index) + 1 || text.length : 0;
}

export function readImports(root: SyntaxNode): SourceFact[] {
  const statements = descendantsOf(root, 'import_statement', 'export_statement').flatMap(readStatement);

  const calls = [...root.text.matchAll(LOADING_CALL)].map(({ index }) => tokenAt(root, index));
  const facts = [...statements, ...calls.flatMap(readLoadingCall)];
  return root.hasError ? [...facts, ...recoverImports(root, facts)] : facts;
}

/** One half-typed line can swallow the imports after it, but the tree still tells code from comments and strings. */
function recoverImports(root: SyntaxNode, facts: SourceFact[]): SourceFact[] {
  const known = new Set(facts.map((fact) => fact.kind === 'import' && fact.specifier));
  const rangeAt = rangesIn(root.text, root.startPosition);
  return [...root.text.matchAll(WRITTEN_IMPORT)].flatMap(({ 0: whole, 1: specifier = '', index }): SourceFact[] => {
    const token = tokenAt(root, index);
    if (known.has(specifier) || token?.startIndex !== root.startIndex + index || token.type.includes('_fragment'))
      return [];
    const typeOnly = TYPE_ONLY_STATEMENT.test(whole);
    return [{ kind: 'import', specifier, ...(typeOnly && { typeOnly }), range: rangeAt(index, whole.length) }];
  });
}

function tokenAt(root: SyntaxNode, offset: number): SyntaxNode | null {
  return root.descendantForIndex(root.startIndex + offset, root.startIndex + offset + 1);
}

function readStatement(node: SyntaxNode): SourceFact[] {
  const source = fieldOf(node, 'source');
  if (!source) return [];
  const clause = node.text.slice(0, source.startIndex - node.startIndex).replace(COMMENT, '');
  const specifiers = (BRACED_NAMES.exec(clause)?.[1]?.split(',') ?? [])
    .map((item) => SPECIFIER.exec(item))
    .filter((item) => !!item);
  const names = specifiers.map(([, , name = '']) => name);
  const typeOnly =
    TYPE_ONLY_STATEMENT.test(clause) ||
    (ONLY_BRACES.test(clause) && names.length > 0 && specifiers.every(([, type]) => type));
  return [
    {
      kind: 'import',
      specifier: bare(source.text),
      ...(names.length && { names }),
      ...(typeOnly && { typeOnly }),
      range: rangeOf(node),
    },
  ];
}

/** `require('a')`, `import('a')` or `import a = require('a')`, from the node of its keyword. */
function readLoadingCall(keyword: SyntaxNode | null): SourceFact[] {
  if (!keyword || !['import', 'require'].includes(keyword.text)) return [];
  const parent = keyword.parent;
  const call = parent?.type === 'import' ? parent.parent : parent;
  const source = fieldOf(call, 'source') ?? childOfType(fieldOf(call, 'arguments'), 'string', 'template_string');
  if (!call || !source || source.text.includes('${')) return [];
  const manner = keyword.text === 'require' ? {} : isType(call) ? { typeOnly: true } : { dynamic: true };
  return [{ kind: 'import', specifier: bare(source.text), ...manner, range: rangeOf(call) }];
}

function isType(node: SyntaxNode): boolean {
  const { parent } = node;
  return !!parent && (parent.type === 'member_expression' ? isType(parent) : TYPE_POSITION.test(parent.type));
}

/** Exports only word the notes, so they are read from the text, past comments and strings, and cost no parse. */
export function readExports(text: string): SourceFact[] {
  const rangeAt = rangesIn(text);
  const facts: SourceFact[] = [];
  for (const { 0: whole, 1: name, index } of text.matchAll(EXPORT_OR_SKIPPED)) {
    if (name) facts.push({ kind: 'export', name, range: rangeAt(index + whole.length - name.length, name.length) });
  }
  return facts;
}
