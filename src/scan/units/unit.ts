import type { Ecosystem, UnitKind } from '../../model/manifest-fact';
import type { Evidence, Range } from '../../model/place';

export interface Dependency {
  ecosystem: Ecosystem;
  name: string;
  dev?: boolean;
  file: string;
  range: Range;
}

/** A folder with a manifest. Several manifests in one folder make one unit, named by the leading one. */
export interface Unit {
  folder: string;
  /** Without scope, group or host: `cart` for `@shop/cart`. Empty only for an unnamed unit at the root. */
  name: string;
  /** The name by which other units depend on it. */
  packageName?: string;
  description?: string;
  ecosystem?: Ecosystem;
  /** A catalog id, such as `typescript` or `elixir`. */
  language: string;
  /** From the manifest, else from its frameworks and entry points; `library` when nothing runs it. */
  kind: UnitKind;
  manifest: Evidence;
  /** Packages from outside the project, inherited ones included. */
  dependencies: Dependency[];
  /** The folders of the units that it depends on. */
  dependsOn: string[];
}
