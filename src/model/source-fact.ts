import type { Range } from './place';

export type Language =
  'javascript' | 'typescript' | 'python' | 'go' | 'java' | 'kotlin' | 'csharp' | 'rust' | 'ruby' | 'php';

/** What one source file says by itself, before anything is resolved against the rest of the project. */
export type SourceFact = { range: Range } & (
  | { kind: 'import'; specifier: string; names?: string[]; typeOnly?: boolean; dynamic?: boolean }
  /** The package or namespace that the file declares. */
  | { kind: 'namespace'; name: string }
  /** A read of an environment variable or a configuration key. */
  | { kind: 'setting'; name: string; fallback?: string }
  /** A URL, `host:port`, connection string or host name; `${NAME}` stands for an interpolated part. */
  | { kind: 'address'; value: string }
  | { kind: 'route'; method: string; path: string }
  | { kind: 'table'; name: string; access: 'define' | 'read' | 'write' }
  /** Without a name when the code computes it. */
  | { kind: 'topic'; name?: string; role: 'produce' | 'consume'; tech?: string }
  | { kind: 'rpc'; service: string; role: 'client' | 'server' | 'define'; methods?: string[] }
  /** A telling annotation or call, such as `main` or `EnableEurekaServer`, with its literal argument. */
  | { kind: 'marker'; name: string; value?: string }
  | { kind: 'export'; name: string }
);
