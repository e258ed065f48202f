import { NONE, type Point } from '../../../base/elements';
import { sectorAt } from '../../../geometry/locate';
import { distanceToSegment } from '../../../geometry/measure';
import type { Loop } from '../../../geometry/outlines';
import { boxAround } from '../../../map/boxes';
import type { MapStore } from '../../../map/store';
import { about, type Rule } from '../../rule';

const JUST_OUTSIDE = 1 / 64;

/** Each sector can be closed by itself while an island still names the wrong one as its surroundings. */
export const wrongSector: Rule = {
  id: 'wrong-sector',
  severity: 'warning',
  title: 'A side names another sector than the one that it faces',
  *check(survey) {
    const { map } = survey;
    for (const [id, { closed, loops }] of survey.outlines()) {
      for (const loop of closed ? loops : []) {
        const isRim = loop.area < 0;
        const isLoneRoom = loop.edges.every(
          ({ lineId }) => map.need('linedef', lineId).sideback === NONE,
        );
        if (!isRim && !isLoneRoom) continue;
        const corner = eastCornerOf(loop);
        const around = sectorAt(map, { x: corner.x + JUST_OUTSIDE, y: corner.y });
        const isRight = around === (isRim ? id : NONE);
        if (isRight || touchesMore(map, loop, corner)) continue;
        const named = isRim ? `name sector ${id}` : 'have no sides';
        const actual = around === NONE ? 'the void' : `sector ${around}`;
        yield {
          message: `The lines around this island ${named} on the outside, but stand in ${actual}. Floors will bleed here.`,
          elements: about(
            'linedef',
            loop.edges.map((edge) => edge.lineId),
          ),
          at: corner,
        };
      }
    }
  },
};

function eastCornerOf({ points }: Loop): Point {
  return points.reduce((east, point) => (point.x > east.x ? point : east));
}

/** Where other lines meet the corner, what lies east of it need not be what surrounds the loop. */
function touchesMore(map: MapStore, loop: Loop, corner: Point): boolean {
  const near = map.near('linedef', { ...boxAround(corner), maxX: corner.x + JUST_OUTSIDE });
  return near.some((line) => {
    const ends = map.endsOf(line);
    const isOwn = loop.edges.some((edge) => edge.lineId === line);
    return !isOwn && ends && distanceToSegment(...ends, corner) <= JUST_OUTSIDE;
  });
}
