import type { Unreached } from '../../progress/progress';
import type { Rule } from '../../rule';
import { unreachedFaults } from './wording';

export const exitUnreachable: Rule = {
  id: 'exit-unreachable',
  severity: 'error',
  title: 'The level cannot be finished',
  check(survey) {
    const isProved = ({ kind, doubts }: Unreached): boolean =>
      kind === 'exit' && doubts.length === 0;
    const fatal = unreachedFaults(survey, (goal, isFinishable) => isProved(goal) && !isFinishable);
    const others = unreachedFaults(survey, (goal, isFinishable) => isProved(goal) && isFinishable);
    return [...fatal, ...others.map((fault) => ({ ...fault, severity: 'warning' as const }))];
  },
};
