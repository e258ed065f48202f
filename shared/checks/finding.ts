import { counted, type ElementRef, type Point } from '../base/elements';

export const SEVERITIES = ['error', 'warning', 'note'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Plain data: the panel, the report and the command line's JSON are views of a list of these. */
export interface Finding {
  readonly rule: string;
  readonly severity: Severity;
  readonly map: string;
  /** Says what the player would suffer. */
  readonly message: string;
  /** Null for a finding about the whole map. */
  readonly at: Point | null;
  readonly elements: readonly ElementRef[];
  /** The title of its quick fix, if it has a safe one. */
  readonly fix?: string;
  /** The way to face at `at` to see it, where that matters. */
  readonly angle?: number;
}

/** Goes by place and not by index, so that it outlasts edits elsewhere and renumbering on save. */
export function identityOf({ rule, map, at, message }: Finding): string {
  const where = at
    ? `${Math.round(at.x)},${Math.round(at.y)}`
    : message.replace(/\b\d[\d,]*/g, '#');
  return `${map} ${rule} ${where}`;
}

export function countBySeverity(findings: readonly Finding[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** As in "2 errors, 1 warning, 0 notes". */
export function summaryOf(findings: readonly Finding[]): string {
  const counts = countBySeverity(findings);
  return SEVERITIES.map((severity) => counted(counts[severity], severity)).join(', ');
}
