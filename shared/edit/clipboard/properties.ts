import { BACK, SIDES, type Fields, type Kind, type Records } from '../../base/elements';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { linesOf } from '../elements';
import { sideKey } from '../sides';
import { exposedParts, fillingWalls, fillParts, NO_TEXTURE, solidTexture } from '../walls';

/** All of an element but its place and its links, as plain data. */
export interface Properties {
  readonly kind: Kind;
  readonly fields: Fields;
  /** A linedef's front and back. */
  readonly sides: readonly (Fields | undefined)[];
}

const STRUCTURE = new Set(['x', 'y', 'v1', 'v2', 'sidefront', 'sideback', 'twosided', 'sector']);

function only(record: Fields, accepts: (name: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(record).filter(([name]) => accepts(name)));
}

export function copyProperties(map: MapStore, kind: Kind, id: number): Properties {
  const sides = kind === 'linedef' ? SIDES.map((side) => map.sidedefOf(id, side)) : [];
  const own = (record: Fields): Fields => only(record, (name) => !STRUCTURE.has(name));
  return { kind, fields: own(map.need(kind, id)), sides: sides.map((side) => side && own(side)) };
}

/** Replaces the elements' properties. Fields that this map's format cannot hold are left out. */
export function pasteProperties(edit: Edit, properties: Properties, ids: readonly number[]): void {
  const { map } = edit;
  const { kind } = properties;
  const replacing = (of: Kind, old: Fields, fields: Fields): Fields => ({
    ...Object.fromEntries(Object.keys(old).map((name) => [name, undefined])),
    ...only(old, (name) => STRUCTURE.has(name)),
    ...only(fields, (name) => map.format === 'udmf' || map.game.fields[of].has(name)),
  });
  const pasteOne = (id: number): void => {
    const old: Fields = map.need(kind, id);
    edit.set(kind, id, replacing(kind, old, properties.fields) as Partial<Records[Kind]>);
    if (kind !== 'linedef') return;
    // What makes a wall a wall, or an opening open, belongs to the line and is not copied.
    const isAlike = Boolean(properties.sides[BACK]) === Boolean(map.sidedefOf(id, BACK));
    if (!isAlike) edit.set(kind, id, { blocking: old.blocking });
    for (const side of SIDES) {
      const [sidedef, copied] = [map.sidedefOf(id, side), properties.sides[side]];
      if (!sidedef || !copied) continue;
      const key = sideKey(id, side);
      const before = solidTexture(map, key);
      const texture = [copied.texturemiddle, copied.texturebottom, copied.texturetop].find(
        (name) => name && name !== NO_TEXTURE,
      );
      const middle = isAlike ? {} : { texturemiddle: undefined };
      edit.setSide(id, side, { ...replacing('sidedef', sidedef, copied), ...middle });
      fillParts(edit, key, exposedParts(map, key), texture ? String(texture) : before);
    }
  };
  fillingWalls(edit, kind === 'sector' ? linesOf(map, kind, ids) : [], () => ids.forEach(pasteOne));
}
