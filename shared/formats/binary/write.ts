import { NO_BYTES, viewOf, type NamedBytes } from '../../base/bytes';
import { KINDS, type Fields, type FieldValue, type Kind } from '../../base/elements';
import type { Game } from '../../games/game';
import type { MapDocument } from '../../map/document';
import { isUntouched, type Numbered, type Numbering } from '../numbering';
import { Refusals, type Misfit } from '../refusals';
import { blankLumps } from './blank';
import { withinIndexLimits } from './capacity';
import type { Cells } from './columns';
import { layoutsOf, type Layout } from './layouts';

const NO_PLACE: Misfit = {
  cause: 'has no place in it',
  wayOut: 'unset the field, or convert the map to UDMF',
};

/** Fields for which 0 says something that their absence does not. */
const MEANINGFUL_ZERO = new Set(['zfloor', 'zceiling']);

export function writeBinary(map: MapDocument, numbered: Numbering): NamedBytes[] {
  const numbering = withinIndexLimits(map, numbered);
  const layouts = layoutsOf(map.game);
  const refusals = new Refusals(map);
  const isNew = map.origin.lumps.length === 0;
  const lumps = isNew ? blankLumps(map.format) : [...map.origin.lumps];
  for (const kind of KINDS) {
    const before = isNew ? [] : map.origin.contents[kind];
    if (isUntouched(numbering[kind], before)) continue;
    const layout = layouts[kind];
    const at = lumps.findIndex((lump) => lump.name === layout.lump);
    const table = { kind, layout, before, oldBytes: lumps[at].data };
    refuseMisfits(map.game, table, numbering[kind], refusals);
    lumps[at] = { name: layout.lump, data: writeTable(table, numbering[kind]) };
  }
  refusals.throwIfAny();
  return lumps;
}

/** One kind of element, and what its lump held when it was read. */
interface Table {
  readonly kind: Kind;
  readonly layout: Layout;
  readonly before: readonly Fields[];
  readonly oldBytes: Uint8Array;
}

function refuseMisfits(game: Game, table: Table, numbered: Numbered, refusals: Refusals): void {
  const { kind, before } = table;
  numbered.records.forEach((record, index) => {
    const id = numbered.ids[index];
    if (record === before[id]) return;
    for (const field in record) {
      const value = record[field];
      if (value === undefined || value === before[id]?.[field]) continue;
      const misfit = binaryMisfit(game, kind, field, value);
      if (misfit) refusals.add({ kind, id }, field, value, misfit);
    }
  });
}

/** Why the game's binary format cannot hold this value, if it cannot. */
export function binaryMisfit(
  game: Game,
  kind: Kind,
  field: string,
  value: FieldValue,
): Misfit | undefined {
  const column = layoutsOf(game)[kind].columnOf.get(field);
  if (column) return column.misfit(field, value);
  return value || MEANINGFUL_ZERO.has(field) ? NO_PLACE : undefined;
}

function writeTable(table: Table, { records, ids }: Numbered): Uint8Array {
  const { layout, before, oldBytes } = table;
  const size = layout.bytes;
  // What follows the records (a builder's vertices, or stray bytes) holds while no index moves.
  const isInPlace = records.length === before.length && ids.every((id, index) => id === index);
  const tail = isInPlace ? oldBytes.subarray(before.length * size) : NO_BYTES;
  const bytes = new Uint8Array(records.length * size + tail.length);
  bytes.set(tail, records.length * size);
  const cells = { bytes, view: viewOf(bytes) };
  records.forEach((record, index) => {
    const id = ids[index];
    if (id < before.length) bytes.set(oldBytes.subarray(id * size, (id + 1) * size), index * size);
    if (record !== before[id]) writeRecord(cells, index * size, layout, record, before[id]);
  });
  return bytes;
}

/** Writes only the columns that differ from `before`, so even junk after a name's NUL survives. */
export function writeRecord(
  cells: Cells,
  start: number,
  layout: Layout,
  record: Fields,
  before?: Fields,
): void {
  let at = start;
  for (const column of layout.columns) {
    if (!before || column.fields.some((field) => record[field] !== before[field])) {
      column.write(cells, at, record, before);
    }
    at += column.bytes;
  }
}
