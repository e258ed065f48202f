import { groupBy } from '../../../base/groups';
import { sameFields } from '../../../map/diff';
import { about, type Rule } from '../../rule';

export const duplicateThing: Rule = {
  id: 'duplicate-thing',
  severity: 'note',
  title: 'Identical things stand on one spot',
  *check(survey) {
    for (const [first, ...others] of groupBy(
      survey.things(),
      ({ thing }) => `${thing.x} ${thing.y} ${thing.type}`,
    ).values()) {
      const twins = others.filter(({ thing }) => sameFields(thing, first.thing));
      if (twins.length === 0) continue;
      yield {
        message: `${first.name} stands ${twins.length + 1} deep on one spot. Players will see one.`,
        elements: about('thing', ...twins.map(({ id }) => id)),
      };
    }
  },
};
