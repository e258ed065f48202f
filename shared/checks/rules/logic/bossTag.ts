import { groupBy } from '../../../base/groups';
import { progressRules } from '../../../games/rules/progress';
import { about, type Rule } from '../../rule';

export const bossTag: Rule = {
  id: 'boss-tag',
  severity: 'warning',
  title: 'A sector has tag 666 or 667 where no boss will move it',
  *check(survey) {
    const bosses = progressRules(survey.map.game)?.bosses ?? [];
    for (const [tag, actions] of groupBy(survey.isScripted ? [] : bosses, (boss) => boss.tag)) {
      const sectors = survey.tagged().sector.get(tag);
      const isMoved =
        survey.aims().some((aim) => aim.tag === tag) ||
        actions.some(
          ({ map, type }) =>
            (map ?? survey.map.name) === survey.map.name &&
            survey.things().some(({ thing }) => thing.type === type),
        );
      if (!sectors || isMoved) continue;
      yield {
        message: `Tag ${tag} waits for a boss to die, but ${survey.map.name} has no boss that moves it.`,
        elements: about('sector', sectors),
      };
    }
  },
};
