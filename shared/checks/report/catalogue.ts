import type { Rule } from '../rule';
import { RULES } from '../rules/all';

export type RuleInfo = Pick<Rule, 'id' | 'severity' | 'title' | 'isOptional'>;

export const UNREADABLE_MAP: RuleInfo = {
  id: 'unreadable-map',
  severity: 'error',
  title: 'A map cannot be read',
};

/** A warning, since some ports unpack more than we do, and few compare checksums. */
export const UNREADABLE_LUMP: RuleInfo = {
  id: 'unreadable-lump',
  severity: 'warning',
  title: 'A file in a PK3 is damaged or cannot be unpacked',
};

/** Every rule that a finding can name. */
export const CATALOGUE: readonly RuleInfo[] = [UNREADABLE_MAP, ...RULES, UNREADABLE_LUMP];

export function titleOfRule(id: string): string {
  return CATALOGUE.find((rule) => rule.id === id)?.title ?? id;
}
