import { BACK, NONE, type Point } from '../../base/elements';
import { addThing } from '../../edit/things';
import { playerBody } from '../../games/rules/look';
import { bearingDegrees, distance, distanceToSegment } from '../../geometry/measure';
import { sectorEdges } from '../../geometry/outlines';
import { areaOfTriangles, sectorTriangles } from '../../geometry/triangles';
import { boxAround, boxOfPoints, centreOf } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { plainHeight } from '../../geometry/slopes/own';
import { sectorAt } from '../../geometry/locate';
import { areaWithin } from './lines';

/** More space than this around the player is no better. */
const AMPLE_CLEARANCE = 160;
const TRIANGLES_TRIED = 64;

function clearance(map: MapDocument, point: Point, counts: (lineId: number) => boolean): number {
  return map
    .near('linedef', boxAround(point, AMPLE_CLEARANCE))
    .filter(counts)
    .flatMap((id) => [map.endsOf(id) ?? []])
    .reduce((least, [a, b]) => Math.min(least, distanceToSegment(a, b, point)), AMPLE_CLEARANCE);
}

/** The sector's middle, then the middles of its largest triangles and of their edges. */
function spotsIn(map: MapDocument, sectorId: number): Point[] {
  const corners = sectorTriangles(map, sectorId);
  const triangles = Array.from({ length: corners.length / 6 }, (_, i) =>
    corners.slice(i * 6, i * 6 + 6),
  );
  const spots = triangles
    .sort((a, b) => areaOfTriangles(b) - areaOfTriangles(a))
    .slice(0, TRIANGLES_TRIED)
    .flatMap(([ax, ay, bx, by, cx, cy]) => [
      { x: (ax + bx + cx) / 3, y: (ay + by + cy) / 3 },
      { x: (ax + bx) / 2, y: (ay + by) / 2 },
      { x: (bx + cx) / 2, y: (by + cy) / 2 },
      { x: (cx + ax) / 2, y: (cy + ay) / 2 },
    ]);
  return spots
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }))
    .filter((spot) => sectorAt(map, spot) === sectorId);
}

/** Puts the start in the clearest spot of the largest room that the player fits into, if any. */
export function addPlayerStart(edit: Edit): boolean {
  const { map } = edit;
  const body = playerBody(map.game);
  const isWall = (id: number): boolean =>
    map.sectorOf(id, BACK) === NONE || Boolean(map.need('linedef', id).blocking);
  const rooms = map.ids('sector').map((id) => ({ id, area: areaWithin(sectorEdges(map, id)) }));
  for (const { id } of rooms.sort((a, b) => b.area - a.area)) {
    const sector = map.need('sector', id);
    if (plainHeight(sector, 'ceiling') - plainHeight(sector, 'floor') < body.height) continue;
    const [best] = spotsIn(map, id)
      .filter((spot) => clearance(map, spot, isWall) > body.radius * Math.SQRT2)
      .map((spot) => ({ spot, space: clearance(map, spot, () => true) }))
      .sort((a, b) => b.space - a.space);
    if (!best) continue;
    const middle = centreOf(boxOfPoints(map.table('vertex')) ?? boxAround(best.spot));
    const bearing = distance(best.spot, middle) > 1 ? bearingDegrees(best.spot, middle) : 90;
    addThing(edit, { ...best.spot, angle: (Math.round(bearing / 45) * 45) % 360 });
    return true;
  }
  return false;
}
