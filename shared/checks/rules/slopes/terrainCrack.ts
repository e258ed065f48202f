import { FRONT } from '../../../base/elements';
import { PLANE_PARTS, type PlanePart } from '../../../games/rules/slopes';
import { heightAt } from '../../../geometry/plane';
import { planesOf } from '../../../geometry/planes';
import { VERTEX_HEIGHT_FIELDS } from '../../../geometry/slopes/own';
import { about, type Rule } from '../../rule';

export const terrainCrack: Rule = {
  id: 'terrain-crack',
  severity: 'warning',
  title: 'Two terrain triangles share an edge but do not meet along it',
  *check(survey) {
    const planes = planesOf(survey.map);
    const isTerrain = (sector: number, part: PlanePart): boolean =>
      planes.of(sector)[part].source?.kind === 'vertex-heights';
    const hasTerrain = (id: number): boolean => PLANE_PARTS.some((part) => isTerrain(id, part));
    if (!survey.map.ids('sector').some(hasTerrain)) return;
    for (const lineId of survey.map.ids('linedef')) {
      const wall = survey.walls().on(lineId, FRONT);
      if (!wall?.other) continue;
      const { own, other, start, end } = wall;
      for (const part of PLANE_PARTS) {
        if (!isTerrain(own.id, part) || !isTerrain(other.id, part)) continue;
        const gaps = [start, end].map((corner) =>
          Math.abs(heightAt(own[part], corner) - heightAt(other[part], corner)),
        );
        // Apart at both ends it is a cliff; at one, a corner has been left to each sector's own height.
        if (Math.min(...gaps) > 0.01 || Math.max(...gaps) < 0.5) continue;
        const isAtStart = gaps[0] > gaps[1];
        const vertex = isAtStart ? wall.line.v1 : wall.line.v2;
        yield {
          message: `The ${part}s of sectors ${own.id} and ${other.id} part by ${Math.round(Math.max(...gaps))} at vertex ${vertex}, which has no ${VERTEX_HEIGHT_FIELDS[part]}. Players will see a crack, and may trip on it.`,
          elements: [...about('vertex', vertex), ...about('linedef', lineId)],
        };
      }
    }
  },
};
