/** Where maps use textures and flats. */
import type { Archive } from '../archive/archive';
import type { SurfaceKind } from '../assets/animations';
import type { ElementRef } from '../base/elements';
import { remembered } from '../base/remembered';
import { packEntry, readMap, writeMap } from '../formats/codec';
import { findMaps, replaceMap, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';

const HOLDERS = {
  texture: { kind: 'sidedef', fields: ['texturetop', 'texturemiddle', 'texturebottom'] },
  flat: { kind: 'sector', fields: ['texturefloor', 'textureceiling'] },
} as const;

export const SURFACE_KINDS: readonly SurfaceKind[] = ['texture', 'flat'];

/** For each name in upper case, the ids of the sidedefs or sectors that have it, once a use. */
export type Usage = Record<SurfaceKind, Map<string, number[]>>;

export function usageOf(map: MapStore): Usage {
  const usage: Usage = { texture: new Map(), flat: new Map() };
  for (const surface of SURFACE_KINDS) {
    const { kind, fields } = HOLDERS[surface];
    map.each(kind, (record, id) => {
      for (const field of fields) {
        const name = record[field];
        if (typeof name !== 'string' || name === '-' || name === '') continue;
        remembered(usage[surface], name.toUpperCase(), () => []).push(id);
      }
    });
  }
  return usage;
}

/** What to select to show some uses: sectors, or the linedefs of sidedefs. */
export function elementsOfUses(
  map: MapStore,
  surface: SurfaceKind,
  ids: readonly number[],
): ElementRef[] {
  if (surface === 'flat') return [...new Set(ids)].map((id) => ({ kind: 'sector', id }));
  const lines = new Set(ids.flatMap((id) => map.linesOfSidedef(id)));
  return [...lines].map((id) => ({ kind: 'linedef', id }));
}

/** Replaces a name, in any case, wherever it is on these surfaces. Gives how many uses changed. */
export function replaceEverywhere(
  edit: Edit,
  surfaces: readonly SurfaceKind[],
  from: string,
  to: string,
): number {
  const wanted = from.toUpperCase();
  let count = 0;
  for (const { kind, fields } of surfaces.map((surface) => HOLDERS[surface])) {
    edit.map.each(kind, (record, id) => {
      const changed = fields.filter(
        (field) => String(record[field] ?? '').toUpperCase() === wanted,
      );
      if (changed.length === 0) return;
      edit.set(kind, id, Object.fromEntries(changed.map((field) => [field, to])));
      count += changed.length;
    });
  }
  return count;
}

/** The same in each of an archive's maps. No other field changes, so their nodes stay good. */
export function replaceInMaps(
  archive: Archive,
  maps: readonly MapEntry[],
  gameOf: (entry: MapEntry) => GameKey,
  work: (edit: Edit) => number,
): Archive {
  return maps.reduce((result, { key }) => {
    const entry = findMaps(result).find((each) => each.key === key);
    if (!entry) return result;
    const map = readMap(packEntry(entry, gameOf(entry)));
    return map.edit('Replace', work) > 0 ? replaceMap(result, entry, writeMap(map)) : result;
  }, archive);
}
