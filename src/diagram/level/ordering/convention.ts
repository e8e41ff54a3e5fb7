import type { Column } from '../graph';

/** Whether two parts of one layer have an arrow between them. */
function areJoined(a: Column, b: Column): boolean {
  return a.bottom.some(({ far }) => far.column === b);
}

/** A stream stands left of its workers, a cache left of the database that it fronts, and third parties last. */
export function mustPrecede(a: Column, b: Column): boolean {
  const [first, second] = [a.part?.tier, b.part?.tier];
  if (second === 'external') return first !== 'external';
  return first === 'cache' ? a.beside.includes(b) : first === 'messaging' && second === 'worker' && areJoined(a, b);
}

/** Whether the convention can demand that this part move, however far. */
export function isRuled({ part }: Column): boolean {
  return part?.tier === 'external' || part?.tier === 'cache' || part?.tier === 'messaging';
}

/** Streams and caches also lead those that they have nothing to do with, unless that costs crossings. */
export function shouldPrecede(a: Column, b: Column): boolean {
  const [first, second] = [a.part?.tier, b.part?.tier];
  return (first === 'cache' && second === 'database') || (first === 'messaging' && second === 'worker');
}
