import type { Range } from './place';

/** How a file shows that it uses something. */
export type Via = 'import' | 'dependency' | 'address' | 'setting' | 'rpc' | 'deployment';

/** A fact resolved against the project. Arrows are drawn from usages, and rules are checked against them. */
export type Usage = {
  file: string;
  range: Range;
  /** The component or library that does it. In a deployment file, the service being described. */
  ownerId?: string;
} & (
  | {
      /** Something from outside the project: any package, or a catalog technology seen in another way. */
      kind: 'tech';
      via: Via;
      /** The package, host or image as written. */
      name: string;
      /** Its catalog id, when the catalog knows it. */
      tech?: string;
      typeOnly?: boolean;
    }
  /** An import of the project's own code. `target` is a file, or a folder where the language imports packages. */
  | { kind: 'import'; target: string; typeOnly?: boolean }
  /** Reaches another component at run time. `name` is the driver, address, variable or client as written. */
  | { kind: 'flow'; toId: string; via: Via; name: string; channel: 'http' | 'grpc' | 'store' | 'queue' | 'other' }
  | { kind: 'table'; name: string; access: 'define' | 'read' | 'write' }
  | { kind: 'topic'; name?: string; role: 'produce' | 'consume' }
  /** Makes a part reachable from outside. `how` reads like "publishes port 5432". */
  | { kind: 'exposure'; partId: string; how: string }
);
export type UsageOf<K extends Usage['kind']> = Extract<Usage, { kind: K }>;
