import type { DesignNode } from '../model/design';
import type { DriftReport } from '../model/flag';
import type { Intent } from '../model/intent';
import type { Usage } from '../model/usage';
import { type Files, UNKNOWN_FILES } from './codebase';
import { findUnchecked } from './enforced';
import { excuse } from './exemptions/excuse';
import { findViolations } from './find-violations';
import { placeOf, toFlags } from './to-flags';

/** The drift of these usages from the intent: a pure function, so a flag goes as soon as its cause does. */
export function checkIntent(
  intent: Intent,
  usages: readonly Usage[],
  nodes: readonly DesignNode[],
  files: Files = UNKNOWN_FILES,
): DriftReport {
  const violations = findViolations(intent.atoms, usages, nodes, files);
  const excused = excuse(violations, [...intent.allowed, ...intent.known], files);
  const covered = new Set([...excused.values()].flat());
  const fresh = violations.filter((violation) => !covered.has(violation));
  const flagged = new Set(fresh.map(placeOf));
  const known = intent.known
    .flatMap((exemption) => excused.get(exemption) ?? [])
    .filter((violation) => !flagged.has(placeOf(violation)));
  return { flags: toFlags(fresh, nodes), known: toFlags(known, nodes), unchecked: findUnchecked(intent.atoms) };
}
