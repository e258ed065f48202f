import { FRONT } from '../../../base/elements';
import { groupBy } from '../../../base/groups';
import { about, type Rule } from '../../rule';
import { isOnSkill, SKILLS } from '../../things';
import { nameOfSkills } from '../progress/wording';

export const teleportWithoutDestination: Rule = {
  id: 'teleport-without-destination',
  severity: 'warning',
  title: 'A teleport has no destination on some skill',
  *check(survey) {
    const spots = survey.things().filter(({ spec }) => spec?.role === 'teleport-destination');
    const spotsBySector = groupBy(spots, ({ sector }) => sector);
    const teleports = survey
      .triggers()
      .filter(({ action }) =>
        action.effects.some((effect) => effect.kind === 'teleport' && effect.to === 'thing'),
      );
    for (const [tag, lines] of groupBy(teleports, (trigger) => trigger.tag)) {
      const sectors = survey.tagged().sector.get(tag);
      const own = sectors?.flatMap((sector) => spotsBySector.get(sector) ?? []) ?? [];
      const skills = SKILLS.filter((skill) => !own.some(({ thing }) => isOnSkill(thing, skill)));
      // Mappers take a destination off the easy skills to keep an ambush away.
      const isAmbush =
        own.length > 0 &&
        !lines.some(({ line }) => survey.inPlay().has(survey.map.sectorOf(line, FRONT)));
      if (!sectors || skills.length === 0 || isAmbush) continue;
      yield {
        message: `The teleport to tag ${tag} has no destination${own.length > 0 ? ` on ${nameOfSkills(skills)}` : ''}, so it does nothing.`,
        elements: about(
          'linedef',
          lines.map(({ line }) => line),
        ),
      };
    }
  },
};
