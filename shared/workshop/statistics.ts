import { figure } from '../base/figures';
import { FORMAT_TITLES } from '../formats/refusals';
import { boxOfPoints } from '../map/boxes';
import type { MapDocument } from '../map/document';
import { usageOf } from './usage';

/** What a map's marker tells of it, as titles and values. */
export function mapStatistics(map: MapDocument): [string, string][] {
  const box = boxOfPoints(map.table('vertex'));
  const usage = usageOf(map);
  return [
    ['Game', map.game.title],
    ['Format', FORMAT_TITLES[map.format]],
    [
      'Size',
      box
        ? `${figure(Math.round(box.maxX - box.minX))} × ${figure(Math.round(box.maxY - box.minY))}`
        : 'Empty',
    ],
    ['Things', figure(map.count('thing'))],
    ['Linedefs', figure(map.count('linedef'))],
    ['Sidedefs', figure(map.count('sidedef'))],
    ['Vertices', figure(map.count('vertex'))],
    ['Sectors', figure(map.count('sector'))],
    ['Textures', figure(usage.texture.size)],
    ['Flats', figure(usage.flat.size)],
  ];
}
