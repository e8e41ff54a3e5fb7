import { lookUp } from '../lexicon/look-up';
import { is, PREPOSITIONS, type Term } from './terms';

const PARTICLES = new Set(['in', 'out', 'up', 'down', 'off']);
const LONGEST_OBJECT = 3;

/** "Pull lodash in" becomes "pull in lodash", so that the verb is one term wherever its particle stood. */
export function joinParticles(terms: readonly Term[]): Term[] {
  const joined = [...terms];
  for (let at = 2; at < joined.length; at++) {
    if (!isLooseParticle(joined[at], joined[at + 1])) continue;
    for (let verbAt = at - 2; verbAt >= Math.max(0, at - 1 - LONGEST_OBJECT); verbAt--) {
      if (endsPhrase(joined[verbAt + 1])) break;
      const verb = withParticle(joined[verbAt] as Term, joined[at] as Term);
      if (!verb) continue;
      joined[verbAt] = verb;
      joined.splice(at, 1);
      break;
    }
  }
  return joined;
}

/** With a noun after it, it is a preposition. */
function isLooseParticle(term: Term | undefined, next: Term | undefined): boolean {
  return PARTICLES.has(term?.word ?? '') && (endsPhrase(next) || is(next, 'everywhere'));
}

function endsPhrase(term: Term | undefined): boolean {
  return !term || is(term, 'comma', 'colon', 'pause', 'joint', 'reason', 'and', 'be', ...PREPOSITIONS);
}

function withParticle(verb: Term, particle: Term): Term | undefined {
  const entry = lookUp([verb.word, particle.word], 0);
  if (entry?.length !== 2) return undefined;
  const { tags, form, plain } = entry;
  return { ...verb, text: `${verb.text} ${particle.text}`, word: `${verb.word} ${particle.word}`, tags, form, plain };
}
