const VSCODE = '@vscode/tree-sitter-wasm/wasm';
const COLLECTION = 'tree-sitter-wasm/out';

/** The WebAssembly files to ship, by name, with their paths under node_modules. The build copies each to `<name>.wasm`. */
export const GRAMMAR_FILES = {
  runtime: `${VSCODE}/tree-sitter.wasm`,
  javascript: `${VSCODE}/tree-sitter-javascript.wasm`,
  typescript: `${VSCODE}/tree-sitter-typescript.wasm`,
  tsx: `${VSCODE}/tree-sitter-tsx.wasm`,
  python: `${VSCODE}/tree-sitter-python.wasm`,
  go: `${VSCODE}/tree-sitter-go.wasm`,
  java: `${VSCODE}/tree-sitter-java.wasm`,
  'c-sharp': `${VSCODE}/tree-sitter-c-sharp.wasm`,
  rust: `${VSCODE}/tree-sitter-rust.wasm`,
  ruby: `${VSCODE}/tree-sitter-ruby.wasm`,
  php: `${VSCODE}/tree-sitter-php.wasm`,
  kotlin: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
  hcl: `${COLLECTION}/hcl/tree-sitter-hcl.wasm`,
  proto: `${COLLECTION}/proto/tree-sitter-proto.wasm`,
  prisma: `${COLLECTION}/prisma/tree-sitter-prisma.wasm`,
} as const;

export type GrammarFile = keyof typeof GRAMMAR_FILES;
export type Grammar = Exclude<GrammarFile, 'runtime'>;
