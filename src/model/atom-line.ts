import type { Atom, AtomKind } from './atom';

const COEXISTING: readonly AtomKind[] = ['G', 'F', 'E', 'X'];

function headOf({ kind, subject, facet }: Atom): string {
  return `${kind} ${subject}${facet ? `.${facet}` : ''}`;
}

/** The atom in IntentCode: `D loans.store postgres>mongodb`. */
export function atomLine(atom: Atom): string {
  return `${headOf(atom)} ${atom.value}`;
}

/** Atoms with one key replace each other. */
export function atomKey(atom: Atom): string {
  return COEXISTING.includes(atom.kind) ? atomLine(atom) : headOf(atom);
}
