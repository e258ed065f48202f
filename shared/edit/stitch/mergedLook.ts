/** What a line that several have merged into takes from each of them. */
import { BACK, FRONT, type Fields, type Linedef } from '../../base/elements';
import { opensSectorBehind } from '../../games/rules/doors';
import { textureOn } from '../../geometry/walls';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { tagsOf } from '../../map/tags';
import { lineOfKey, opposite, sidedefAt, type SideKey } from '../sides';
import { setSideAt } from '../walls';

const BARRIERS = ['blockmonsters', 'blocksound', 'blockplayers', 'blockeverything'];

export function isFence(map: MapStore, key: SideKey): boolean {
  const sidedefs = [sidedefAt(map, key), sidedefAt(map, opposite(key))];
  return sidedefs.every(Boolean) && sidedefs.some((sidedef) => textureOn(sidedef, 'middle'));
}

/** A door line that has been a wall wears the door's face on its inside. */
export function doorFaceOf(map: MapStore, lineId: number): string | undefined {
  if (!opensSectorBehind(map.game, map.need('linedef', lineId))) return undefined;
  const part = map.sidedefOf(lineId, BACK) ? 'top' : 'middle';
  return textureOn(map.sidedefOf(lineId, FRONT), part);
}

/** The first of the sides whose line has the most to lose. */
export function leadAmong(map: MapStore, sides: readonly SideKey[]): SideKey {
  const lineOf = (key: SideKey): Linedef => map.need('linedef', lineOfKey(key));
  return (
    sides.find((key) => lineOf(key).special) ??
    sides.find((key) => tagsOf(lineOf(key)).length > 0) ??
    sides.find((key) => isFence(map, key)) ??
    sides.find((key) => BARRIERS.some((name) => lineOf(key)[name])) ??
    sides[0]
  );
}

/** Its comment and the fields that the game does not define. */
export function mappersFields(map: MapStore, lineId: number): Fields {
  const isOwn = ([name]: [string, unknown]): boolean =>
    name === 'comment' || !map.game.fields.linedef.has(name);
  return Object.fromEntries(Object.entries(map.need('linedef', lineId)).filter(isOwn));
}

/** Gives a side these textures and offsets in place of all its own. */
export function takeLook(edit: Edit, key: SideKey, look: Fields): void {
  const { sector, ...own } = sidedefAt(edit.map, key) ?? {};
  const cleared = Object.fromEntries(Object.keys(own).map((name) => [name, undefined]));
  setSideAt(edit, key, { ...cleared, ...look, sector });
}
