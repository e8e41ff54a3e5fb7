import type { Language, SourceFact } from '../../../model/source-fact';
import type { Code } from '../syntax/code';

export interface Recogniser {
  /**
   * Parsing is the cost of a scan, and most JavaScript and TypeScript files need none unless a recogniser asks for it.
   * So it runs on such a file only if the text holds one of these.
   */
  scriptCues: RegExp[];
  /** The same for the other languages, where it saves only a walk of the tree and can be loose. */
  cue?: RegExp;
  read(code: Code): SourceFact[];
}

// Every script is searched for every cue. One that starts at a punctuation mark and looks back is several times faster.

export const STRING_FIRST = /\s*['"`]/;

export function callTo(name: RegExp, args = /(?:)/): RegExp {
  return new RegExp(`\\(${args.source}(?<=(?:${name.source})(?:<.{1,80}>)?\\(${args.source})`);
}

export function importOf(name: RegExp): RegExp {
  return new RegExp(`['"](?<=(?:from |import |import\\(|require\\().)[\\w@/.-]*?(?:${name.source})`);
}

export function isCued({ scriptCues, cue }: Recogniser, language: Language, text: string): boolean {
  const isScript = language === 'javascript' || language === 'typescript';
  return isScript ? scriptCues.some((scriptCue) => scriptCue.test(text)) : (cue?.test(text) ?? true);
}
