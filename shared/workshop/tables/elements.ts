/** THINGS, LINEDEFS, SIDEDEFS, VERTEXES and SECTORS, in the layout of any binary format. */
import { viewOf } from '../../base/bytes';
import { KINDS, type Fields, type Kind, type Point } from '../../base/elements';
import { once } from '../../base/remembered';
import { lumpOf } from '../../builders/lumps';
import type { Column } from '../../formats/binary/columns';
import { layoutsOf } from '../../formats/binary/layouts';
import { readRecord } from '../../formats/binary/read';
import { gameFor } from '../../games/games';
import { boxAround } from '../../map/boxes';
import type { PackedMap } from '../../map/packed';
import type { Cell, LumpTable, TableRow } from './table';

/** A binary map's records, read one at a time, so that a map too damaged to open can be seen. */
export class StoredMap {
  /** Those after this many were appended by a node builder. */
  readonly ownVertexCount = once(() => {
    let used = 0;
    for (let i = 0; i < this.count('linedef'); i++) {
      const { v1, v2 } = this.record('linedef', i) ?? {};
      for (const end of [Number(v1), Number(v2)]) {
        if (end < this.count('vertex')) used = Math.max(used, end + 1);
      }
    }
    return used || this.count('vertex');
  });

  constructor(readonly packed: PackedMap) {}

  get layouts(): ReturnType<typeof layoutsOf> {
    return layoutsOf(gameFor(this.packed.game));
  }

  lump(name: string): Uint8Array {
    return lumpOf(this.packed, name);
  }

  kindIn(lumpName: string): Kind | undefined {
    return KINDS.find((kind) => this.layouts[kind].lump === lumpName);
  }

  count(kind: Kind): number {
    const { lump, bytes } = this.layouts[kind];
    return Math.floor(this.lump(lump).length / bytes);
  }

  record(kind: Kind, index: number): Fields | undefined {
    if (!(index >= 0 && index < this.count(kind))) return undefined;
    const layout = this.layouts[kind];
    const bytes = this.lump(layout.lump);
    return readRecord({ bytes, view: viewOf(bytes) }, index * layout.bytes, layout);
  }

  vertex(index: number): Point | undefined {
    const record = this.record('vertex', index);
    return record && { x: Number(record.x), y: Number(record.y) };
  }
}

function headingOf({ fields }: Column): string {
  if (fields.length === 1 && fields[0] !== 'unknownflags') return fields[0];
  return fields.find((field) => field === 'type' || field === 'special') ?? 'flags';
}

/** A word of flags shows its value and then the names of what it holds. */
function cellOf(column: Column, record: Fields, stored: Uint8Array): Cell {
  const { fields } = column;
  if (headingOf(column) !== 'flags' && fields.length === 1) {
    const value = record[fields[0]] ?? (fields[0].startsWith('texture') ? '-' : 0);
    return typeof value === 'number' ? value : String(value);
  }
  const digits = [...stored].map((byte) => byte.toString(16).padStart(2, '0')).reverse();
  const held = fields
    .filter((field) => record[field])
    .map((field) => (record[field] === true ? field : `${field}=${record[field]}`));
  return [`0x${digits.join('')}`, ...held].join(' ');
}

export function elementTable(map: StoredMap, kind: Kind): LumpTable {
  const { lump, bytes, columns } = map.layouts[kind];
  const row = (index: number): TableRow => {
    const record = map.record(kind, index) ?? {};
    let at = index * bytes;
    const cells = columns.map((column) =>
      cellOf(column, record, map.lump(lump).subarray(at, (at += column.bytes))),
    );
    const shown = { cells, bytes: { offset: index * bytes, count: bytes } };
    const added =
      kind === 'vertex' && index >= map.ownVertexCount() ? map.vertex(index) : undefined;
    if (added)
      return { ...shown, remark: 'added by the node builder', place: { box: boxAround(added) } };
    return { ...shown, place: { elements: [{ kind, id: index }] } };
  };
  return { title: lump, headings: columns.map(headingOf), rowCount: map.count(kind), row };
}
