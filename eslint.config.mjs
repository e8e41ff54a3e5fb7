import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// The floors are this repository's own intent. `smartypants check` lets type-only imports pass, and ESLint does not.
const { atoms } = JSON.parse(readFileSync(new URL('.smartypants/intent.json', import.meta.url), 'utf8'));
const floors = atoms.find(({ rule }) => rule?.kind === 'layers').rule.layers.map(({ paths }) => paths);

const roomRules = floors.flatMap((rooms, floor) =>
  rooms.map((room) => {
    const notBelow = floors.slice(0, floor + 1).flat();
    const forbidden = notBelow.filter((other) => other !== room).map((other) => basename(other));
    const patterns = [{ regex: `^(\\.\\./)+(src/)?(${forbidden.join('|')})/`, message: 'Imports run downward only.' }];
    const paths = room === 'src/editor' ? [] : [{ name: 'vscode', message: 'Only src/editor talks to the editor.' }];
    return { files: [`${room}/**`], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } };
  }),
);

export default tseslint.config(
  { ignores: ['dist', '.cache', 'test/sample', '**/node_modules'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**', 'webview/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['test/**'],
    languageOptions: { globals: { ...globals.mocha, ...globals.browser } },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  roomRules,
);
