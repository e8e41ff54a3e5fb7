import type { Range } from './place';

export type Ecosystem = 'npm' | 'pypi' | 'go' | 'maven' | 'nuget' | 'cargo' | 'gem' | 'composer';

/** What a package manifest says by itself. */
export type ManifestFact = { range: Range } & (
  | { kind: 'package'; ecosystem: Ecosystem; name?: string }
  | { kind: 'dependency'; ecosystem: Ecosystem; name: string; dev?: boolean }
);
