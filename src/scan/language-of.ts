import type { Language } from '../model/source-fact';

const EXTENSIONS: Record<Language, string[]> = {
  javascript: ['js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte', 'astro'],
  typescript: ['ts', 'tsx', 'mts', 'cts'],
  python: ['py'],
  go: ['go'],
  java: ['java'],
  kotlin: ['kt'],
  csharp: ['cs'],
  rust: ['rs'],
  ruby: ['rb', 'ru', 'rake'],
  php: ['php'],
};

const LANGUAGES = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, extensions]) =>
    extensions.map((each) => [each, language as Language]),
  ),
);

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.get(file.slice(file.lastIndexOf('.') + 1));
}
