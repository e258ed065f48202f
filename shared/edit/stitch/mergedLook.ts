/** What a line that several have merged into takes from each of them. */
import { BACK, SIDES, type Fields, type Linedef } from '../../base/elements';
import { opensSectorBehind } from '../../games/rules/doors';
import { TEXTURE_FIELDS, textureOn, WALL_PARTS } from '../../geometry/walls';
import type { MapStore } from '../../map/store';
import { tagsOf } from '../../map/tags';
import { lineOfKey, opposite, sidedefAt, type SideKey } from '../sides';

const BLOCKING_FLAGS = ['blockmonsters', 'blocksound', 'blockplayers', 'blockeverything'];
const PLACING_FIELD = /^(offset|scale)[xy]/;

export function isFence(map: MapStore, lineId: number): boolean {
  const hasGrating = SIDES.some((side) => textureOn(map.sidedefOf(lineId, side), 'middle'));
  return hasGrating && map.sidedefOf(lineId, BACK) !== undefined;
}

/** The first of the lines that has the most to lose. */
export function leadAmong(map: MapStore, lineIds: readonly number[]): Linedef {
  const lines = lineIds.map((id) => map.need('linedef', id));
  return (
    lines.find((line) => line.special) ??
    lines.find((line) => tagsOf(line).length > 0) ??
    lines.find((_, i) => isFence(map, lineIds[i])) ??
    lines.find((line) => BLOCKING_FLAGS.some((name) => line[name])) ??
    lines[0]
  );
}

/** Its comment and the fields that the game does not define. */
export function mappersFields(map: MapStore, lineId: number): Fields {
  const isOwn = ([name]: [string, unknown]): boolean =>
    name === 'comment' || !map.game.fields.linedef.has(name);
  return Object.fromEntries(Object.entries(map.need('linedef', lineId)).filter(isOwn));
}

/**
 * The fields that the side `own` needs once it is back to back with `across`. It then shows the
 * other sector's step, door or fence, whose look was on the outside of that sector's line.
 */
export function lookFor(map: MapStore, own: SideKey, across: SideKey): Fields {
  const [ownLineId, otherLineId] = [lineOfKey(own), lineOfKey(across)];
  const grating = isFence(map, ownLineId) && textureOn(sidedefAt(map, own), 'middle');
  const kept = grating ? { texturemiddle: grating } : {};
  const face = otherLineId === ownLineId ? undefined : faceOf(map, across);
  // A wall's texture goes on above and below a plain opening.
  const isWall = !sidedefAt(map, opposite(own));
  const isPlain = !map.need('linedef', otherLineId).special && !isFence(map, otherLineId);
  if (!face || (isWall && isPlain)) return kept;
  const placing = placingFieldsOf(sidedefAt(map, own));
  return { ...Object.fromEntries(placing.map((name) => [name, undefined])), ...face, ...kept };
}

/** The textures on the outside of a sector's side, if it has any, and how they are placed. */
function faceOf(map: MapStore, inside: SideKey): Fields | undefined {
  const outside = sidedefAt(map, opposite(inside));
  if (!outside) {
    // A door line that has been a wall wears the door's face on its inside.
    const isDoor = opensSectorBehind(map.game, map.need('linedef', lineOfKey(inside)));
    const texturetop = isDoor && textureOn(sidedefAt(map, inside), 'middle');
    return texturetop ? { texturetop } : undefined;
  }
  const textures = WALL_PARTS.filter((part) => textureOn(outside, part)).map(
    (part) => TEXTURE_FIELDS[part],
  );
  if (textures.length === 0) return undefined;
  const names = [...textures, ...placingFieldsOf(outside)];
  return Object.fromEntries(names.map((name) => [name, outside[name]]));
}

function placingFieldsOf(sidedef: Fields = {}): string[] {
  return Object.keys(sidedef).filter((name) => PLACING_FIELD.test(name));
}
