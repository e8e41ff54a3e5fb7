import type { SourceFact } from '../../../model/source-fact';
import { childOfType, childrenOf, fieldOf, rangeOf, type SyntaxNode } from '../../parsers';
import type { Call, Piece, Shape, ShapeReader } from './shape';

/** Finds a part of a node: by its field name, by its place among the named children, or by a function. */
export type Pick = string | number | ((node: SyntaxNode) => SyntaxNode | null | undefined);

const OPENING_QUOTE = /^[a-zA-Z$@]{0,3}#*("""|'''|["'`])/;
const CLOSING_QUOTE = /("""|'''|["'`])#*$/;
const ESCAPE = /\\([nrt]|["'\\/$])/g;
const SIGILS_AND_QUOTES = /^[$@:]*["'`]*|["'`]+$/g;
const LAST_WORD = /([\w$]+)\W*$/;
const GENERICS = /<.*>(?=[^>.]*$)/s;

function pick(node: SyntaxNode, how: Pick): SyntaxNode | undefined {
  if (typeof how === 'function') return how(node) ?? undefined;
  return typeof how === 'string' ? fieldOf(node, how) : childrenOf(node).at(how);
}

export function ofType(...types: string[]): (node: SyntaxNode) => SyntaxNode | undefined {
  return (node) => childOfType(node, ...types);
}

/** The same reader for several node types. */
export function each(types: string, reader: ShapeReader): Record<string, ShapeReader> {
  return Object.fromEntries(types.split(' ').map((type) => [type, reader]));
}

/** A name or a simple string, without its quotes or sigil. */
export function bare(text: string): string {
  return text.replace(SIGILS_AND_QUOTES, '');
}

/** `this.host`, `$host` and `"host"` all become `host`. */
export function lastWord(text: string): string {
  return bare(LAST_WORD.exec(text.slice(-100))?.[1] ?? '');
}

/** The text between the quotes, split around the children that `holeOf` turns into an expression. */
export function piecesOf(node: SyntaxNode, holeOf?: (child: SyntaxNode) => SyntaxNode | undefined): Piece[] {
  const { text, startIndex } = node;
  const pieces: Piece[] = [];
  let from = OPENING_QUOTE.exec(text)?.[0].length ?? 0;
  const isQuoted = from > 0;
  for (const child of holeOf ? childrenOf(node) : []) {
    const hole = holeOf?.(child);
    if (!hole) continue;
    pieces.push(unescape(text.slice(from, child.startIndex - startIndex)), hole);
    from = child.endIndex - startIndex;
  }
  return [...pieces, unescape(isQuoted ? text.slice(from).replace(CLOSING_QUOTE, '') : text.slice(from))];
}

function unescape(text: string): string {
  return text.replace(ESCAPE, (_, letter: string) => ('nrt'.includes(letter) ? ' ' : letter));
}

export const literal: ShapeReader = (node) => ({ is: 'text', pieces: piecesOf(node) });

export function template(holeType: string, expression: Pick = 0): ShapeReader {
  const holeOf = (child: SyntaxNode): SyntaxNode | undefined =>
    child.type === holeType ? (pick(child, expression) ?? child) : undefined;
  return (node) => ({ is: 'text', pieces: piecesOf(node, holeOf) });
}

export const identifier: ShapeReader = (node) => ({ is: 'name', name: bare(node.text) });

export function member(owner: Pick, name: Pick): ShapeReader {
  return (node) => ({ is: 'name', name: bare(pick(node, name)?.text ?? ''), owner: pick(node, owner) });
}

export function wrapper(inner: Pick = 0): ShapeReader {
  return (node) => ({ is: 'wrapper', inner: pick(node, inner) });
}

export const list: ShapeReader = (node) => ({ is: 'list', items: childrenOf(node) });

export function either(...options: Pick[]): ShapeReader {
  return (node) => ({ is: 'either', options: options.flatMap((option) => pick(node, option) ?? []) });
}

export const operation: ShapeReader = (node) => {
  const [left, right] = [fieldOf(node, 'left'), fieldOf(node, 'right')];
  const operator = (fieldOf(node, 'operator') ?? node.child(1))?.type ?? '';
  if (!left || !right) return undefined;
  if (['+', '.'].includes(operator)) return { is: 'text', pieces: [left, right] };
  if (['??', '||', 'or', '?:'].includes(operator)) return { is: 'either', options: [left, right] };
  if (operator !== '%') return undefined;
  return { is: 'format', template: left, args: ['tuple', 'array'].includes(right.type) ? childrenOf(right) : [right] };
};

export function binding(name: Pick, value: Pick, keyed = false): ShapeReader {
  return (node) => ({
    is: 'binding',
    node,
    name: lastWord(pick(node, name)?.text ?? ''),
    value: pick(node, value),
    keyed,
  });
}

export function keyed(name: Pick, value: Pick): ShapeReader {
  return binding(name, value, true);
}

/** The value after `=`, for grammars that give it no field. */
export function afterEquals(node: SyntaxNode): SyntaxNode | undefined {
  return node.children.find((child) => child?.type === '=')?.nextNamedSibling ?? undefined;
}

/** Splits a callee into its owner and name, given how the language writes a member; a type is named by its last word. */
export function calleeOf(
  callee: SyntaxNode | undefined,
  members: Record<string, ShapeReader> = {},
): { name: string; owner?: SyntaxNode; generics?: string } {
  const shape = callee && members[callee.type]?.(callee);
  const { name, owner } = shape?.is === 'name' ? shape : { name: callee?.text.slice(0, 200) ?? '', owner: undefined };
  const generics = name.includes('<') ? GENERICS.exec(name)?.[0] : undefined;
  return { name: lastWord(generics ? name.replace(generics, '') : name), owner, generics };
}

export function call(callee: Pick, args: Pick, members?: Record<string, ShapeReader>): (node: SyntaxNode) => Call {
  return (node) => ({
    is: 'call',
    node,
    ...calleeOf(pick(node, callee), members),
    args: () => childrenOf(pick(node, args)),
  });
}

/** A call whose node holds the owner and the name itself. */
export function method(owner: Pick, name: Pick): (node: SyntaxNode) => Call {
  const read = call(name, 'arguments');
  return (node) => ({ ...read(node), owner: pick(node, owner) });
}

export function annotation(name: Pick, args: Pick): (node: SyntaxNode) => Call {
  const read = call(name, args);
  return (node) => ({ ...read(node), annotation: true });
}

export function subscript(owner: Pick, key: Pick): ShapeReader {
  return (node) => ({ is: 'call', node, name: '[]', owner: pick(node, owner), args: () => [pick(node, key) ?? node] });
}

export function typeDeclaration(...baseTypes: string[]): ShapeReader {
  return (node): Shape | undefined => {
    const name = fieldOf(node, 'name');
    const bases = childrenOf(node).filter((child) => baseTypes.includes(child.type));
    return name && { is: 'type', node, name, bases: bases.map((base) => base.text).join(' ') };
  };
}

export const routine: ShapeReader = (node) => ({ is: 'routine', node, name: fieldOf(node, 'name') });

/** An export or namespace fact for a name node, if there is one. */
export function named(kind: 'export' | 'namespace', name: SyntaxNode | undefined): SourceFact[] {
  return name ? [{ kind, name: name.text, range: rangeOf(name) }] : [];
}
