import { heightAt, isLevel } from '../../../geometry/plane';
import { planesOf } from '../../../geometry/planes';
import { about, type Rule } from '../../rule';

export const noHeadroom: Rule = {
  id: 'no-headroom',
  severity: 'warning',
  title: 'A player or monster starts under a ceiling that is too low for it',
  *check(survey) {
    const planes = planesOf(survey.map);
    for (const { id, thing, spec, sector, name } of survey.things()) {
      const walks = spec?.role === 'monster' || spec?.role?.endsWith('start');
      if (!spec || !walks || spec.hangs || !survey.inPlay().has(sector)) continue;
      const { floor, ceiling } = planes.of(sector);
      const room = heightAt(ceiling, thing) - heightAt(floor, thing);
      const isSloped = !isLevel(floor) || !isLevel(ceiling);
      if (room >= spec.height || isSloped || survey.mayMove(sector)) continue;
      yield {
        message: `${name} is ${spec.height} tall in a space of ${room}, and will be unable to move.`,
        elements: about('thing', id),
      };
    }
  },
};
