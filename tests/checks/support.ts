import { NO_ASSETS, type AssetFacts, type TextureFacts } from '@shared/checks/assets';
import { checkMap, type CheckOptions } from '@shared/checks/check';
import type { Fields } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import type { MapDocument } from '@shared/map/document';
import { lineAt, set, type XY } from '../support/maps';

export const setLine = (map: MapDocument, at: XY, fields: Fields) =>
  set(map, 'linedef', lineAt(map, ...at), fields);

export const setSide = (map: MapDocument, at: XY, side: 0 | 1, fields: Fields) =>
  map.edit('Set', (edit) => edit.setSide(lineAt(map, ...at), side, fields));

export const place = (map: MapDocument, type: number, [x, y]: XY, fields: Fields = {}) =>
  map.edit('Place', (edit) => addThing(edit, { type, x, y, ...fields }));

/** A line that no tool would make: it is stitched to nothing. Both its sides face sector 0 unless told. */
export function rawLine(map: MapDocument, from: XY, to: XY, sectors = [0, 0]) {
  return map.edit('Add', (edit) => {
    const [v1, v2] = [from, to].map(([x, y]) => edit.add('vertex', { x, y }));
    const [sidefront, sideback = -1] = sectors.map((sector) => edit.add('sidedef', { sector }));
    return edit.add('linedef', { v1, v2, sidefront, sideback, twosided: sideback >= 0 });
  });
}

const SOLID: TextureFacts = {
  width: 64,
  height: 128,
  isBlank: false,
  hasHoles: false,
  hasLayers: false,
};

/** An IWAD with the stock textures of a map's game, and a few more with traits of their own. */
export function assetsFor({ game: { starters } }: MapDocument): AssetFacts {
  const textures = {
    [String(starters.sidedef.texturemiddle)]: SOLID,
    GRATE: { ...SOLID, hasHoles: true },
    LAYERED: { ...SOLID, hasLayers: true },
    SHORT: { ...SOLID, height: 72 },
    TYPO: undefined,
  };
  const flats = [starters.sector.texturefloor, starters.sector.textureceiling].map(String);
  return { ...NO_ASSETS, iwad: 'chosen', textures, flats };
}

export const findingsOf = (map: MapDocument, rule: string, options: CheckOptions = {}) =>
  checkMap(map, { assets: assetsFor(map), only: [rule], ...options });
