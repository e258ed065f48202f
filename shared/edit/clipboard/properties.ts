import { BACK, SIDES, type Fields, type Kind, type Records } from '../../base/elements';
import type { GameKey } from '../../games/game';
import type { Edit } from '../../map/edit';
import type { MapStore } from '../../map/store';
import { linesOf } from '../elements';
import { sideKey } from '../sides';
import { exposedParts, fillingWalls, fillParts, NO_TEXTURE, solidTexture } from '../walls';
import { adapter } from './adapt';

/** All of an element but its place and its links, as plain data. */
export interface Properties {
  readonly game: GameKey;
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
  return {
    game: map.game.key,
    kind,
    fields: own(map.need(kind, id)),
    sides: sides.map((side) => side && own(side)),
  };
}

/** Replaces the elements' properties. Returns what this map's game or format could not take, in words. */
export function pasteProperties(
  edit: Edit,
  properties: Properties,
  ids: readonly number[],
): string[] {
  const { map } = edit;
  const { kind } = properties;
  const { adapt, losses } = adapter(properties.game, map.game);
  const replacing = (of: Kind, old: Fields, fields: Fields): Fields => ({
    ...Object.fromEntries(Object.keys(old).map((name) => [name, undefined])),
    ...adapt(of, fields),
    ...only(old, (name) => STRUCTURE.has(name)),
  });
  const pasteOne = (id: number): void => {
    const old: Fields = map.need(kind, id);
    edit.set(kind, id, replacing(kind, old, properties.fields) as Partial<Records[Kind]>);
    if (kind !== 'linedef') return;
    // What makes a wall a wall, or an opening open, belongs to the line and is not copied.
    const isAlike = Boolean(properties.sides[BACK]) === Boolean(map.sidedefOf(id, BACK));
    if (!isAlike) edit.set(kind, id, { blocking: old.blocking });
    for (const side of SIDES) {
      const [sidedef, given] = [map.sidedefOf(id, side), properties.sides[side]];
      if (!sidedef || !given) continue;
      const copied = replacing('sidedef', sidedef, given);
      const key = sideKey(id, side);
      const before = solidTexture(map, key);
      const texture = [copied.texturemiddle, copied.texturebottom, copied.texturetop].find(
        (name) => name && name !== NO_TEXTURE,
      );
      const middle = isAlike ? {} : { texturemiddle: undefined };
      edit.setSide(id, side, { ...copied, ...middle });
      fillParts(edit, key, exposedParts(map, key), texture ? String(texture) : before);
    }
  };
  fillingWalls(edit, kind === 'sector' ? linesOf(map, kind, ids) : [], () => ids.forEach(pasteOne));
  return [...losses];
}
