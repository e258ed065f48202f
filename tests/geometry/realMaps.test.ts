import { join } from 'node:path';
import { findMaps } from '@shared/formats/maps';
import { sectorAt } from '@shared/geometry/locate';
import { traceSector } from '@shared/geometry/outlines';
import { areaOfTriangles, heartOf, sectorTriangles } from '@shared/geometry/triangles';
import type { MapDocument } from '@shared/map/document';
import { expect, it } from 'vitest';
import { CORPUS, describeWith, FREEDOOM2 } from '../support/outside';
import { openArchive, openEntry, openMap } from '../support/wads';

/** The sectors that are open, wrongly filled, or not found at a point inside them. */
function faultySectors(map: MapDocument) {
  return map.ids('sector').filter((id) => {
    const { loops, closed } = traceSector(map, id);
    const area = loops.reduce((sum, loop) => sum + loop.area, 0);
    const filled = areaOfTriangles(sectorTriangles(map, id));
    if (!closed || Math.abs(filled - area) > area * 1e-6) return true;
    return area > 0 && sectorAt(map, heartOf(map, id)!) !== id;
  });
}

describeWith([FREEDOOM2], 'Freedoom', () => {
  it('has every sector filled exactly and found again', () => {
    const archive = openArchive(FREEDOOM2.path);
    const maps = findMaps(archive).map((entry) => openEntry(archive, entry));
    expect(maps).toHaveLength(32);
    expect(maps.flatMap(faultySectors)).toEqual([]);
  });
});

describeWith([CORPUS], 'maps with tricks, fractions and slopes', () => {
  it.each([
    'tricks/wadptr__btsx2m20.wad',
    'tricks/rrsp3__DELUSION.WAD',
    'srb2-udmf/murder__MAPKB.WAD',
    'zdoom-udmf/20heretics__MAP11.wad',
  ])('%s has every sector filled exactly and found again', (path) => {
    expect(faultySectors(openMap(join(CORPUS.path, path)))).toEqual([]);
  });
});
