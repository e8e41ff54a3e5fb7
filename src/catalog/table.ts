import type { Tier } from '../model/design';
import type { Ecosystem } from '../model/manifest-fact';
import type { Role, Technology } from './technology';

/** Names with spaces between them. A package or import also stands for what lies under it; `*` ends a stem. */
type Names = string;

/** One technology, in the compact form that the tables use. `Technology` explains the fields. */
interface Row extends Partial<Record<Ecosystem, Names>> {
  id: string;
  name: string;
  label?: string;
  role?: Role;
  tier?: Tier;
  family?: string;
  embedded?: true;
  on?: Names;
  says?: Names;
  plain?: Names;
  /** It is often used beside the others of its category, so it is nobody's rival. */
  coexists?: true;
  /** Import names, for the languages in which they differ from package names. */
  py?: Names;
  jvm?: Names;
  cs?: Names;
  rb?: Names;
  php?: Names;
  images?: Names;
  schemes?: Names;
  hosts?: Names;
  ports?: number[];
  env?: Names;
}

/** A category and its technologies. A row may override the label, role and tier. */
export interface Table {
  category: string;
  label: string;
  role: Role;
  tier?: Tier;
  /** What people call the category, beside its id. */
  says?: Names;
  /** Choosing one member rules out the others. */
  exclusive?: true;
  rows: Row[];
}

export function namesIn(names: Names | undefined): string[] {
  return names ? names.split(' ') : [];
}

function listsOf(columns: Partial<Record<Ecosystem, Names>>): Technology['packages'] {
  return Object.fromEntries(Object.entries(columns).flatMap(([key, names]) => (names ? [[key, namesIn(names)]] : [])));
}

export function expandTable(table: Table): Technology[] {
  return table.rows.map(({ id, name, npm, pypi, go, maven, nuget, cargo, gem, composer, ...row }) => ({
    id,
    name,
    category: table.category,
    label: row.label ?? table.label,
    role: row.role ?? table.role,
    tier: row.tier ?? table.tier,
    family: row.family,
    embedded: row.embedded,
    runsOn: namesIn(row.on),
    spoken: [id, name, ...namesIn(row.says), ...namesIn(row.plain)],
    plainWords: namesIn(row.plain),
    packages: listsOf({ npm, pypi, go, maven, nuget, cargo, gem, composer }),
    imports: listsOf({ pypi: row.py, maven: row.jvm, nuget: row.cs, gem: row.rb, composer: row.php }),
    images: namesIn(row.images),
    schemes: namesIn(row.schemes),
    hosts: namesIn(row.hosts),
    ports: row.ports ?? [],
    envWords: namesIn(row.env),
  }));
}
