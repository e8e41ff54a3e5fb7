import { CUES } from './cues';
import { FUNCTION_WORDS } from './function-words';
import { NOUNS } from './nouns';
import { compile, type Phrases } from './phrases';
import { QUALITIES } from './qualities';
import { IRREGULAR_PASTS, VERBS } from './verbs';

export type Cue = keyof typeof CUES;
export type Tag =
  keyof typeof VERBS | keyof typeof FUNCTION_WORDS | keyof typeof QUALITIES | `${keyof typeof NOUNS}Noun`;
export type Form = 'plain' | 's' | 'ed' | 'ing';

export interface Entry {
  /** How many words the phrase covers. */
  length: number;
  tags: Tag[];
  form: Form;
  /** Without its inflection. */
  plain: string;
}

const ENDINGS: [ending: RegExp, replacement: string, form: Form][] = [
  [/ies$/, 'y', 's'],
  [/s$/, '', 's'],
  [/(?<=s|h|x|o)es$/, '', 's'],
  [/ied$/, 'y', 'ed'],
  [/ed$/, 'e', 'ed'],
  [/ed$/, '', 'ed'],
  [/(.)\1ed$/, '$1', 'ed'],
  [/ing$/, 'e', 'ing'],
  [/ing$/, '', 'ing'],
  [/(.)\1ing$/, '$1', 'ing'],
];

let compiled: { fixed: Phrases<Tag>; verbs: Phrases<Tag>; nouns: Phrases<Tag>; cues: Phrases<Cue> } | undefined;

/** Compiled on first use: most hook calls never read a turn. */
function tables(): NonNullable<typeof compiled> {
  return (compiled ??= {
    fixed: compile({ ...FUNCTION_WORDS, ...QUALITIES }),
    verbs: compile(VERBS),
    nouns: compile(NOUNS, 'Noun'),
    cues: compile(CUES),
  });
}

/** The word itself, then each plain form that it could be an inflection of. */
export function plainForms(word: string): [plain: string, form: Form][] {
  const irregular = word === 'has' ? 'have' : IRREGULAR_PASTS.get(word);
  const forms: [string, Form][] = [[word, 'plain']];
  if (irregular) return [...forms, [irregular, word === 'has' ? 's' : 'ed']];
  for (const [ending, replacement, form] of ENDINGS) {
    if (word.length > 3 && ending.test(word)) forms.push([word.replace(ending, replacement), form]);
  }
  return forms;
}

/** The longest phrase of the lexicon that starts at `start`, with all that it can mean. */
export function lookUp(words: readonly string[], start: number): Entry | undefined {
  const { fixed, verbs, nouns } = tables();
  const first = words[start] ?? '';
  const forms = plainForms(first);
  let longest = fixed.longest.get(first) ?? 0;
  for (const [plain] of forms)
    longest = Math.max(longest, verbs.longest.get(plain) ?? 0, nouns.longest.get(plain) ?? 0);
  for (let length = Math.min(longest, words.length - start); length > 0; length--) {
    const rest = ['', ...words.slice(start + 1, start + length)].join(' ');
    const entry: Entry = {
      length,
      tags: [...(fixed.meanings.get(first + rest) ?? [])],
      form: 'plain',
      plain: first + rest,
    };
    for (const [plain, form] of forms) {
      const asNoun = form === 'plain' || form === 's' ? nouns.meanings.get(plain + rest) : undefined;
      const tags = [...(verbs.meanings.get(plain + rest) ?? []), ...(asNoun ?? [])];
      if (tags.length) Object.assign(entry, { tags: [...entry.tags, ...tags], form, plain: plain + rest });
    }
    if (entry.tags.length) return entry;
  }
  return undefined;
}

export interface FoundCue {
  cue: Cue;
  start: number;
  end: number;
}

/** Every cue in the words. Cues lie over the grammar: "never mind" is a cue, and "never" is still a negation. */
export function findCues(words: readonly string[]): FoundCue[] {
  const { cues } = tables();
  const found: FoundCue[] = [];
  for (let start = 0; start < words.length; start++) {
    const longest = cues.longest.get(words[start] ?? '') ?? 0;
    let phrase = '';
    for (let end = start + 1; end <= Math.min(words.length, start + longest); end++) {
      phrase += (phrase && ' ') + words[end - 1];
      for (const cue of cues.meanings.get(phrase) ?? []) found.push({ cue, start, end });
    }
  }
  // "After all" is not "after".
  return found.filter(
    (short) =>
      !found.some(
        ({ start, end }) => start <= short.start && end >= short.end && end - start > short.end - short.start,
      ),
  );
}

export function isVerb(tag: Tag): boolean {
  return tag in VERBS;
}

export function isFunctionWord(tag: Tag): boolean {
  return tag in FUNCTION_WORDS;
}
