import { groupBy } from '../../../base/groups';
import type { Rule } from '../../rule';

export const tagWithoutTarget: Rule = {
  id: 'tag-without-target',
  severity: 'warning',
  title: 'A special aims at a tag that nothing carries',
  *check(survey) {
    const { map } = survey;
    // Scripts hand out thing tags as they spawn things, and some specials hand out line tags.
    const isLinesOwnTag = map.game.fields.linedef.has('id');
    const strays = survey.aims().filter(({ from, arg, target, tag }) => {
      if (tag <= 0 || (target === 'thing' && (survey.isScripted || !arg.required))) return false;
      if (target === 'linedef' && (!isLinesOwnTag || !arg.required)) return false;
      if (!arg.required && arg.name === 'id') return false;
      const carriers = survey.tagged()[target].get(tag) ?? [];
      return carriers.every((id) => from.kind === target && id === from.id);
    });
    const alike = groupBy(strays, ({ target, tag, title }) => `${target} ${tag} ${title}`);
    for (const group of alike.values()) {
      const [{ from, title, target, tag }] = group;
      yield {
        message: `"${title}" on ${from.kind} ${from.id} aims at tag ${tag}, which no ${target} carries. Nothing will happen.`,
        elements: group.map((aim) => aim.from),
      };
    }
  },
};
