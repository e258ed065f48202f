import type { Rule } from '../../rule';
import { unreachedFaults } from './wording';

export const secretUnreachable: Rule = {
  id: 'secret-unreachable',
  severity: 'warning',
  title: 'A secret cannot be entered, so nobody scores 100%',
  check: (survey) =>
    // Whatever bars the exit bars much else, and has been reported.
    unreachedFaults(
      survey,
      ({ kind, doubts }, isFinishable) => kind === 'secret' && doubts.length === 0 && isFinishable,
    ),
};
