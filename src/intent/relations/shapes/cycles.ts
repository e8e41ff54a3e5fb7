import { type Frame, marked, type Slot } from '../../grammar/frame';
import { is } from '../../grammar/terms';
import { isKnown } from '../../names/thing';
import { codeIn, type Context } from '../context';
import { type Draft, noCycles } from '../drafts';

/** "Modules" and "workspace packages" are all of them; "the billing module" is one. */
function isAnyPart({ term, things }: Slot): boolean {
  return is(term, 'anyPartNoun') && (!term.word.includes(' ') || (term.word.endsWith('s') && !things.some(isKnown)));
}

/** "No circular imports", "the package graph must stay acyclic". */
export function readCycles(frame: Frame, context: Context): Draft[] | undefined {
  const isDenied =
    frame.has('cycle') && (frame.has('not', 'nobody', 'banned', 'avoid') || frame.says('free', 'free of'));
  if (!isDenied && !frame.has('acyclic')) return undefined;
  const namesParts = frame.slots.some((slot) => isAnyPart(slot) && slot.term.plain !== 'file');
  const isAboutCode =
    namesParts ||
    frame.has('import', 'layered', 'acyclic') ||
    frame.says('circular') ||
    frame.slots.every((slot) => codeIn(slot).length);
  const isFinding =
    frame.has('be', 'was') && !frame.has('must', 'banned', 'acyclic', 'helper') && !context.cues.has('standing');
  if (!isAboutCode || isFinding) return [];
  const scopes = frame.slots.filter((slot) => !marked(slot, 'between') && !isAnyPart(slot)).flatMap(codeIn);
  return (scopes.length ? scopes : [undefined]).map((scope) => noCycles(namesParts || frame.has('between'), scope));
}
