import { viewOf } from '../../base/bytes';
import type { Box, ElementRef } from '../../base/elements';

export type Cell = string | number;

/** Where a row is on its map. An element's `id` here is its index in the file. */
export interface MapPlace {
  readonly elements?: readonly ElementRef[];
  readonly box?: Box;
}

export interface TableRow {
  readonly cells: readonly Cell[];
  /** Its bytes in the lump, unless the lump is compressed. */
  readonly bytes?: { readonly offset: number; readonly count: number };
  readonly place?: MapPlace;
  /** Something that sets it apart, as being a node builder's vertex does. */
  readonly remark?: string;
}

/** A lump's records. Rows are decoded only when asked for, since there may be millions. */
export interface LumpTable {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rowCount: number;
  row(index: number): TableRow;
}

const READERS = {
  u8: [1, (view: DataView, at: number) => view.getUint8(at)],
  i16: [2, (view: DataView, at: number) => view.getInt16(at, true)],
  u16: [2, (view: DataView, at: number) => view.getUint16(at, true)],
  i32: [4, (view: DataView, at: number) => view.getInt32(at, true)],
  u32: [4, (view: DataView, at: number) => view.getUint32(at, true)],
  fixed: [4, (view: DataView, at: number) => view.getInt32(at, true) / 65536],
} as const;

/** A heading, how the number is stored, and how it is shown if not as it is. */
export type Field = readonly [string, keyof typeof READERS, ((value: number) => Cell)?];

/** Records of one size, from `start` to the end of `data`. */
export class Records implements LumpTable {
  readonly headings: string[];
  readonly rowCount: number;
  readonly recordBytes: number;

  constructor(
    readonly title: string,
    private readonly data: Uint8Array,
    private readonly fields: readonly Field[],
    private readonly start = 0,
    private readonly locate?: (values: number[]) => MapPlace | undefined,
  ) {
    this.headings = fields.map(([heading]) => heading);
    this.recordBytes = fields.reduce((total, [, type]) => total + READERS[type][0], 0);
    this.rowCount = Math.max(0, Math.floor((data.length - start) / this.recordBytes));
  }

  /** A record's numbers, or none if there is no such record. */
  values(index: number): number[] {
    if (!(index >= 0 && index < this.rowCount)) return [];
    let at = this.start + index * this.recordBytes;
    return this.fields.map(([, type]) => {
      const [byteCount, read] = READERS[type];
      at += byteCount;
      return read(viewOf(this.data), at - byteCount);
    });
  }

  row(index: number): TableRow {
    const values = this.values(index);
    return {
      cells: values.map((value, i) => this.fields[i][2]?.(value) ?? value),
      bytes: { offset: this.start + index * this.recordBytes, count: this.recordBytes },
      place: this.locate?.(values),
    };
  }
}

/** A table of rows that are already decoded, and each `recordBytes` long from `start` on. */
export function listTable(
  title: string,
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
  recordBytes: number,
  start = 0,
): LumpTable {
  return {
    title,
    headings,
    rowCount: rows.length,
    row: (index) => ({
      cells: rows[index],
      bytes: { offset: start + index * recordBytes, count: recordBytes },
    }),
  };
}
