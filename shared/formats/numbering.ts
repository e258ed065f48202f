import { KINDS, NONE, perKind, type Fields, type Kind } from '../base/elements';
import type { MapDocument } from '../map/document';

/** A map's elements of one kind in the order of saving, with references as positions. */
export interface Numbered {
  readonly records: readonly Fields[];
  /** Ascending. One below the count that was read is that record's index in the old file. */
  readonly ids: readonly number[];
}

export type Numbering = Readonly<Record<Kind, Numbered>>;

/** The fields that name other elements. */
export const REFERENCES: Readonly<Record<Kind, readonly (readonly [string, Kind])[]>> = {
  vertex: [],
  linedef: [
    ['v1', 'vertex'],
    ['v2', 'vertex'],
    ['sidefront', 'sidedef'],
    ['sideback', 'sidedef'],
  ],
  sidedef: [['sector', 'sector']],
  sector: [],
  thing: [],
};

/** Turns ids into indices. A record whose references stay the same stays the same object. */
export function numberMap(map: MapDocument): Numbering {
  const ids = perKind((kind) => map.ids(kind));
  const indexers = perKind((kind) => indexer(ids[kind]));
  return perKind((kind) => ({
    ids: ids[kind],
    records: ids[kind].map((id) => {
      let record: Fields = map.need(kind, id);
      for (const [field, target] of REFERENCES[kind]) {
        const old = record[field] ?? NONE;
        const index = typeof old === 'number' ? indexers[target](old) : old;
        if (index !== record[field]) record = { ...record, [field]: index };
      }
      return record;
    }),
  }));
}

/** A broken reference stays broken, rather than coming to name whatever moves into its place. */
function indexer(ids: readonly number[]): (id: number) => number {
  if (ids.length === 0 || ids[ids.length - 1] === ids.length - 1) return (id) => id;
  const indices = new Map(ids.map((id, index) => [id, index]));
  return (id) => indices.get(id) ?? (id < 0 ? id : Math.max(id, ids.length));
}

export function isUntouched(numbered: Numbered, original: readonly Fields[]): boolean {
  const { records } = numbered;
  return records.length === original.length && records.every((record, i) => record === original[i]);
}

export function isAllUntouched(numbering: Numbering, map: MapDocument): boolean {
  return KINDS.every((kind) => isUntouched(numbering[kind], map.origin.contents[kind]));
}
