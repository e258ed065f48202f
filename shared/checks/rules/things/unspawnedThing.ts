import { about, type Rule } from '../../rule';
import { spawnTogether } from './stuckThing';

export const unspawnedThing: Rule = {
  id: 'unspawned-thing',
  severity: 'warning',
  title: 'A thing appears on no skill, or in no game mode',
  *check(survey) {
    const { thing: fields } = survey.map.game.fields;
    if (!survey.engine.hasSkills || !fields.has('single')) return;
    const unseen = survey.things().filter(({ thing, spec }) => {
      const heedsFlags = spec && spec.role !== 'marker' && !spec.role?.endsWith('start');
      const isOnHigherSkill = Object.keys(thing).some(
        (name) => /^skill([6-9]|\d\d)$/.test(name) && thing[name],
      );
      return heedsFlags && !spawnTogether(thing, thing) && !isOnHigherSkill;
    });
    for (const { id, name } of unseen) {
      yield {
        message: `${name} has no skill or no game mode set, so it never appears.`,
        elements: about('thing', id),
      };
    }
  },
};
