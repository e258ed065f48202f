import type { Box, Point } from '../base/elements';
import { remembered } from '../base/remembered';
import { boxOfPoints, cornersOf } from './boxes';
import type { MapDocument } from './document';

const extents = new WeakMap<MapDocument, () => Box | undefined>();

/** The box of a map's vertices. Only a change to an outermost one has them all measured again. */
export function extentOf(map: MapDocument): Box | undefined {
  return remembered(extents, map, () => followExtent(map))();
}

function followExtent(map: MapDocument): () => Box | undefined {
  const takeChanges = map.follow(['vertex']);
  let box: Box | undefined;
  return () => {
    const changes = [...takeChanges().vertex.values()];
    const known = box;
    box =
      known && !changes.some(({ before }) => before && liesOnEdge(before, known))
        ? boxOfPoints([...cornersOf(known), ...changes.map(({ after }) => after)])
        : boxOfPoints(map.table('vertex'));
    return box;
  };
}

function liesOnEdge({ x, y }: Point, { minX, minY, maxX, maxY }: Box): boolean {
  return x === minX || x === maxX || y === minY || y === maxY;
}
