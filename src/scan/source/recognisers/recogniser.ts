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

export function isCued({ scriptCues, cue }: Recogniser, language: Language, text: string): boolean {
  const isScript = language === 'javascript' || language === 'typescript';
  return isScript ? scriptCues.some((scriptCue) => scriptCue.test(text)) : (cue?.test(text) ?? true);
}
