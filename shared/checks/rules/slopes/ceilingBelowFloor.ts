import type { Point } from '../../../base/elements';
import { heightAt, isLevel } from '../../../geometry/plane';
import { planesOf } from '../../../geometry/planes';
import { about, type Rule } from '../../rule';

/** Two slopes that are meant to meet miss by this much through rounding. */
const SLACK = 0.5;

export const ceilingBelowFloor: Rule = {
  id: 'ceiling-below-floor',
  severity: 'warning',
  title: 'A ceiling dips below its floor',
  *check(survey) {
    const { map } = survey;
    const planes = planesOf(map);
    const starts = survey.things().filter(({ spec }) => spec?.player === 1);
    for (const id of map.ids('sector')) {
      const { floor, ceiling } = planes.of(id);
      const roomAt = (point: Point): number => heightAt(ceiling, point) - heightAt(floor, point);
      const isSloped = !isLevel(floor) || !isLevel(ceiling);
      if (!isSloped && ceiling.z0 >= floor.z0) continue;
      // Planes are flat, so the least room is at a corner.
      const corners = map.linesOfSector(id).flatMap((line) => map.endsOf(line) ?? []);
      const worst = corners.reduce(
        (low, corner) => (roomAt(corner) < roomAt(low) ? corner : low),
        corners[0],
      );
      if (!worst || roomAt(worst) >= -SLACK) continue;
      const isControl = !survey.inPlay().has(id);
      if (isControl && map.linesOfSector(id).some((line) => map.need('linedef', line).special))
        continue;
      const isOpenElsewhere = corners.some((corner) => roomAt(corner) > 0);
      // Slopes are often run into each other on purpose, to shape a tunnel's sides.
      const crushesStart = starts.some(({ sector, thing }) => sector === id && roomAt(thing) < 0);
      yield {
        message: `The ceiling of sector ${id} is ${Math.round(-roomAt(worst))} below its floor${isOpenElsewhere ? ' at this corner' : ''}. Walls there are drawn through each other.`,
        elements: about('sector', id),
        at: isSloped ? worst : undefined,
        severity: crushesStart ? 'error' : 'warning',
      };
    }
  },
};
