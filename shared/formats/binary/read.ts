import { viewOf, type NamedBytes } from '../../base/bytes';
import { perKind, type Fields } from '../../base/elements';
import { InputError, locating } from '../../base/errors';
import { expectWithin, MAX_ELEMENTS } from '../../base/limits';
import type { Game } from '../../games/game';
import type { MapContents, Tables } from '../../map/store';
import type { Cells, Draft } from './columns';
import { layoutsOf, type Layout } from './layouts';

export function readBinary(lumps: readonly NamedBytes[], game: Game): MapContents {
  const layouts = layoutsOf(game);
  const tables = perKind((kind) => {
    const layout = layouts[kind];
    const data = lumps.find((lump) => lump.name === layout.lump)?.data;
    if (!data) throw new InputError(`the map has no ${layout.lump} lump`);
    return locating({ lump: layout.lump }, () => readTable(data, layout));
  }) as unknown as Tables;
  return { ...tables, vertex: withoutBuilderVertices(tables), globals: {} };
}

/** Bytes left over after the last whole record are ignored, as engines ignore them. */
function readTable(bytes: Uint8Array, layout: Layout): Fields[] {
  const count = Math.floor(bytes.length / layout.bytes);
  expectWithin(count, MAX_ELEMENTS, 'records');
  const cells = { bytes, view: viewOf(bytes) };
  const records: Fields[] = [];
  for (let i = 0; i < count; i++) records.push(readRecord(cells, i * layout.bytes, layout));
  return records;
}

export function readRecord(cells: Cells, start: number, layout: Layout): Fields {
  const record: Draft = {};
  let at = start;
  for (const column of layout.columns) {
    column.read(cells, at, record);
    at += column.bytes;
  }
  for (const column of layout.columns) column.complete?.(record);
  return record;
}

/** A node builder appends the points where it splits lines. They are no part of the map. */
function withoutBuilderVertices({ vertex, linedef }: Tables): Tables['vertex'] {
  let used = 0;
  for (const { v1, v2 } of linedef) {
    if (v1 < vertex.length) used = Math.max(used, v1 + 1);
    if (v2 < vertex.length) used = Math.max(used, v2 + 1);
  }
  return linedef.length > 0 ? vertex.slice(0, used) : vertex;
}
