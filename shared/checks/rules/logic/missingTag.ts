import type { Rule } from '../../rule';

export const missingTag: Rule = {
  id: 'missing-tag',
  severity: 'warning',
  title: 'A special that needs a tag has none',
  *check(survey) {
    for (const { from, title, arg, tag } of survey.aims()) {
      if (!arg.required || tag !== 0) continue;
      const isUnchecked = survey.engine.hasVanillaRenderer && arg.name === 'id';
      yield {
        message: `"${title}" on ${from.kind} ${from.id} has no tag, so it ${isUnchecked ? 'works on every untagged sector at once' : 'has nothing to work on'}.`,
        elements: [from],
      };
    }
  },
};
