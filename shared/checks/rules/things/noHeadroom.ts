import { NONE } from '../../../base/elements';
import { heightAt, isLevel } from '../../../geometry/plane';
import { planesOf } from '../../../geometry/planes';
import { about, type Rule } from '../../rule';

export const noHeadroom: Rule = {
  id: 'no-headroom',
  severity: 'warning',
  title: 'A player or monster starts under a ceiling that is too low for it',
  *check(survey) {
    const { map } = survey;
    const planes = planesOf(map);
    for (const { id, thing, spec, sector, name } of survey.things()) {
      if (
        !spec ||
        sector === NONE ||
        !(spec.role === 'monster' || spec.role?.endsWith('start')) ||
        spec.hangs
      )
        continue;
      const { floor, ceiling } = planes.of(sector);
      const room = heightAt(ceiling, thing) - heightAt(floor, thing);
      const mayMove =
        map.need('sector', sector).id ||
        map.linesOfSector(sector).some((line) => map.need('linedef', line).special);
      if (
        room >= spec.height ||
        mayMove ||
        !isLevel(floor) ||
        !isLevel(ceiling) ||
        !survey.inPlay().has(sector)
      )
        continue;
      yield {
        message: `${name} is ${spec.height} tall in a space of ${room}, and will be unable to move.`,
        elements: about('thing', id),
      };
    }
  },
};
