import { NONE } from '../../../base/elements';
import { heightAt, isLevel } from '../../../geometry/plane';
import { planesOf } from '../../../geometry/planes';
import { about, type Rule } from '../../rule';

export const thingInSlope: Rule = {
  id: 'thing-in-slope',
  severity: 'warning',
  title: 'A slope buries or crushes a thing',
  *check(survey) {
    const planes = planesOf(survey.map);
    for (const { id, thing, spec, sector, name } of survey.things()) {
      if (sector === NONE || !spec?.role || spec.role === 'marker') continue;
      const { floor, ceiling } = planes.of(sector);
      if (isLevel(floor) && isLevel(ceiling)) continue;
      const [ground, roof, feet] = [
        heightAt(floor, thing),
        heightAt(ceiling, thing),
        planes.thingZ(id, sector),
      ];
      const isBuried = feet + spec.height <= ground;
      const isCrushed = Math.ceil(roof - ground) < spec.height || feet >= roof;
      if (!isBuried && !isCrushed) continue;
      yield {
        message: isBuried
          ? `${name} is ${Math.round(ground - feet)} under the sloped floor, where players cannot see or reach it.`
          : `${name} is ${spec.height} tall, and the slope leaves it ${Math.round(Math.max(0, roof - Math.max(ground, feet)))}. It will be stuck.`,
        elements: about('thing', id),
      };
    }
  },
};
