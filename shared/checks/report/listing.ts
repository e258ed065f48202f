/** How every list of findings is grouped and worded. */
import type { Point } from '../../base/elements';
import { groupBy } from '../../base/groups';
import type { Finding } from '../finding';

/** Findings of one rule and severity, by a key that names the two. */
export function byKind(findings: readonly Finding[]): Map<string, Finding[]> {
  return groupBy(findings, kindOf);
}

function kindOf({ severity, rule }: Finding): string {
  return `${severity} ${rule}`;
}

/** Notes are left off maps, where they would bury what matters. */
export function isMarked(finding: Finding): finding is Finding & { readonly at: Point } {
  return finding.at !== null && finding.severity !== 'note';
}

export function nameOfPlace({ x, y }: Point): string {
  return `${Math.round(x)}, ${Math.round(y)}`;
}
