import { techForPackage } from '../../catalog/lookup';
import type { Ecosystem, UnitKind } from '../../model/manifest-fact';
import type { Contents } from './survey-contents';
import type { Dependency } from './unit';

interface Signs {
  /** What its manifests say that it is. */
  declared: UnitKind[];
  ecosystem?: Ecosystem;
  dependencies: Dependency[];
  contents: Contents;
  isWorkspace: boolean;
  holdsUnits: boolean;
  /** Another unit depends on it. */
  isNeeded: boolean;
}

const APP_FRAMEWORKS = ['server-framework', 'app-framework', 'client-framework', 'job-queue'];

/** Where a program cannot run without a `main`, a framework alone does not make an app. */
const NEEDS_MAIN: (Ecosystem | undefined)[] = ['go', 'cargo', 'maven'];

export function kindOf({
  declared: [declared],
  ecosystem,
  dependencies,
  contents,
  isWorkspace,
  holdsUnits,
  isNeeded,
}: Signs): UnitKind {
  const techs = dependencies.flatMap((each) => (each.dev ? [] : (techForPackage(each.ecosystem, each.name) ?? [])));
  const hasFramework = techs.some(({ category, role }) => role === 'framework' && APP_FRAMEWORKS.includes(category));
  const hasCode = ecosystem === undefined || (contents.filesIn[ecosystem] ?? 0) > 0;
  if (!hasCode && (isWorkspace || (holdsUnits && !declared && !hasFramework))) return 'aggregator';
  // A Python server is often started through a script of its own.
  if (declared === 'cli' && ecosystem === 'pypi' && hasFramework && contents.serves) return 'app';
  if (declared) return declared;
  if (contents.hasMain && !(isNeeded && !contents.serves && !contents.hasImage)) {
    const parsesArguments = techs.some(({ category }) => category === 'cli-framework');
    return parsesArguments && !hasFramework && !contents.serves ? 'cli' : 'app';
  }
  if (isNeeded) return 'library';
  if (
    contents.hasImage ||
    (NEEDS_MAIN.includes(ecosystem) ? hasFramework && !hasCode : hasFramework || contents.serves)
  )
    return 'app';
  return isWorkspace && ecosystem === 'npm' ? 'aggregator' : 'library';
}
