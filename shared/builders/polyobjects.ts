/**
 * The engine draws a polyobject as part of one subsector, so a partition through the place where it
 * moves would clip it. The lines round each spawn spot and anchor are made dear to cut or part.
 */
import { NONE, type Point } from '../base/elements';
import { distanceToSegment } from '../geometry/measure';
import { linedefCount, sidePoints, type Floorplan } from './floorplan';

/** Lines of the same sector that are further off than this have nothing to do with it. */
const REACH = 512;

/** The sector of the first line east of a point. An anchor may be behind its polyobject's walls. */
function sectorAround(plan: Floorplan, { x, y }: Point): number {
  let nearest = Infinity;
  let sector = NONE;
  for (let linedef = 0; linedef < linedefCount(plan); linedef++) {
    const [a, b] = sidePoints(plan, linedef);
    if (a.y > y === b.y > y) continue;
    const gap = a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y) - x;
    if (gap < 0 || gap >= nearest) continue;
    const facing = linedef * 2 + (a.y > b.y ? 0 : 1);
    nearest = gap;
    sector = plan.lineSectors[plan.lineSectors[facing] === NONE ? facing ^ 1 : facing];
  }
  return sector;
}

/** For each linedef, the number from 1 of a spot that it lies round, or else 0. */
export function guardedLines(plan: Floorplan): Int32Array {
  const guards = new Int32Array(linedefCount(plan));
  for (const [index, spot] of plan.polyobjectSpots.entries()) {
    const sector = sectorAround(plan, spot);
    if (sector === NONE) continue;
    plan.lineSectors.forEach((own, end) => {
      if (own !== sector) return;
      if (distanceToSegment(...sidePoints(plan, end >> 1), spot) <= REACH)
        guards[end >> 1] = index + 1;
    });
  }
  return guards;
}
