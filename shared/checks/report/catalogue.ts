import type { Rule } from '../rule';
import { RULES } from '../rules/all';

export type RuleInfo = Pick<Rule, 'id' | 'severity' | 'title' | 'isOptional'>;

export const UNREADABLE_MAP: RuleInfo = {
  id: 'unreadable-map',
  severity: 'error',
  title: 'A map cannot be read',
};

/** Every rule that a finding can name. */
export const CATALOGUE: readonly RuleInfo[] = [UNREADABLE_MAP, ...RULES];

export function titleOfRule(id: string): string {
  return CATALOGUE.find((rule) => rule.id === id)?.title ?? id;
}
