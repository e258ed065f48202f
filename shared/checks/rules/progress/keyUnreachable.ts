import type { Rule } from '../../rule';
import { unreachedFaults } from './wording';

export const keyUnreachable: Rule = {
  id: 'key-unreachable',
  severity: 'warning',
  title: 'A key cannot be picked up',
  check: (survey) =>
    unreachedFaults(survey, ({ kind, doubts }) => kind === 'key' && doubts.length === 0),
};
