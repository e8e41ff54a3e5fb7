import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports run downward only, never between rooms of one floor. */
const floors = [
  ['model'],
  ['catalog'],
  ['scan', 'intent', 'drift', 'diagram', 'providers', 'hosts', 'store', 'workspace'],
  ['selector', 'builder'],
  ['pipeline'],
  ['editor', 'cli'],
];

const roomRules = floors.flatMap((rooms, floor) =>
  rooms.map((room) => {
    const forbidden = floors.slice(floor).flatMap((others) => others.filter((other) => other !== room));
    const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: 'Imports run downward only.' }];
    const paths = room === 'editor' ? [] : [{ name: 'vscode', message: 'Only src/editor talks to the editor.' }];
    return { files: [`src/${room}/**`], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } };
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
