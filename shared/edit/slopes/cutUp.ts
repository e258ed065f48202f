import { BACK, NONE, type Point } from '../../base/elements';
import type { Edit } from '../../map/edit';
import {
  lineOfKey,
  opposite,
  sidedefAt,
  sideKey,
  sidesOfSector,
  startVertex,
  type SideKey,
} from '../sides';
import { setSideAt } from '../walls';
import { meshOf } from './mesh';

/**
 * Cuts a closed sector into triangles, through its corners and the `inner` points. They fit exactly,
 * so they are built as they are: stitching might bend a thin one.
 */
export function cutUp(edit: Edit, sectorId: number, inner: readonly Point[] = []): number[] {
  const { map } = edit;
  const oldSides = sidesOfSector(map, sectorId);
  const { edges, triangles } = meshOf(
    map,
    sectorId,
    oldSides.map((key) => [startVertex(map, key), startVertex(map, opposite(key))]),
    inner.map((point) => edit.add('vertex', { ...point })),
  );
  const sides = new Map<string, SideKey>(edges.map((edge, i) => [edge.join(), oldSides[i]]));
  const faceSector = (v1: number, v2: number, sector: number): void => {
    const key = sides.get([v1, v2].join());
    if (key !== undefined && sidedefAt(map, key)) return setSideAt(edit, key, { sector });
    const side = edit.add('sidedef', { sector });
    if (key !== undefined) return edit.set('linedef', lineOfKey(key), { sideback: side });
    const lineId = edit.add('linedef', { v1, v2, sidefront: side, sideback: NONE, twosided: true });
    sides.set([v2, v1].join(), sideKey(lineId, BACK));
  };
  const record = map.need('sector', sectorId);
  return triangles.map((corners, i) => {
    const sector = i === 0 ? sectorId : edit.add('sector', record);
    corners.forEach((from, corner) => faceSector(from, corners[(corner + 1) % 3], sector));
    return sector;
  });
}
