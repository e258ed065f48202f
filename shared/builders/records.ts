/** The records of every built lump, described once for both reading and writing. */
import { viewOf } from '../base/bytes';
import { NONE, type MapFormat } from '../base/elements';
import { encodeText } from '../base/text';
import { NODE_FORMATS, type NodeFormat } from '../games/rules/nodes';

/** Bytes, negative where a narrow value is signed, and how many values stand in a row. */
type Field = readonly [width: 1 | 2 | -2 | 4, repeat?: number];
export type Layout = readonly Field[];

/** Few enough to stay in the processor's cache while each of their fields is written. */
const RECORDS_AT_ONCE = 2048;

const U8: Field = [1];
const U16: Field = [2];
const U32: Field = [4];
const BOXES: Field = [-2, 8];

export const COUNT: Layout = [U32];
export const WHOLE_VERTEX: Layout = [[-2, 2]];
export const FIXED_VERTEX: Layout = [[4, 2]];
/** Partition, boxes, children. */
const NARROW_NODE: Layout = [[-2, 4], BOXES, [2, 2]];
const WIDE_NODE: Layout = [[-2, 4], BOXES, [4, 2]];
export const FIXED_NODE: Layout = [[4, 4], BOXES, [4, 2]];

/** The layouts of a format that has a lump each for segs, subsectors and nodes. */
export interface LumpLayouts {
  /** What its nodes (DeePBSP) or its vertices (GL) start with. */
  readonly signature: string;
  readonly seg: Layout;
  /** Seg count, first seg. */
  readonly subsector: Layout;
  readonly node: Layout;
}

/** A seg is v1, v2, angle, linedef, side, offset. */
export const CLASSIC: Record<'vanilla' | 'deepbsp', LumpLayouts> = {
  vanilla: {
    signature: '',
    seg: [U16, U16, U16, U16, U16, U16],
    subsector: [U16, U16],
    node: NARROW_NODE,
  },
  deepbsp: {
    signature: 'xNd4\0\0\0\0',
    seg: [U32, U32, U16, U16, U16, U16],
    subsector: [U16, U32],
    node: WIDE_NODE,
  },
};

/** A seg is v1, v2, linedef, side, partner. A vertex with `newVertexBit` is one of GL_VERT. */
export const GL: Record<'gl2' | 'gl5', LumpLayouts & { readonly newVertexBit: number }> = {
  gl2: {
    signature: 'gNd2',
    seg: [U16, U16, U16, U16, U16],
    subsector: [U16, U16],
    node: NARROW_NODE,
    newVertexBit: 1 << 15,
  },
  gl5: {
    signature: 'gNd5',
    seg: [U32, U32, U16, U16, U32],
    subsector: [U32, U32],
    node: WIDE_NODE,
    newVertexBit: 1 << 31,
  },
};

/** ZDoom's formats, each of which is one stream. */
export type ExtendedFormat = Extract<NodeFormat, `${'x' | 'z'}${string}`>;

export function isExtended(format: NodeFormat): format is ExtendedFormat {
  return /^[xz]/.test(format);
}

export const EXTENDED_FORMATS = NODE_FORMATS.filter(isExtended);

/** Console maps have 16.16 vertices, and LEAFS. */
export function isConsole(format: MapFormat): boolean {
  return format === 'psx' || format === 'psx-final' || format === 'doom64';
}

/** The node formats that a map format has lumps for. */
export function nodeFormatsFor(format: MapFormat): readonly NodeFormat[] {
  if (format === 'udmf') return EXTENDED_FORMATS;
  return isConsole(format) ? ['vanilla'] : NODE_FORMATS;
}

interface StreamLayouts {
  readonly isCompressed: boolean;
  readonly isGl: boolean;
  /** v1, then v2 or in GL nodes the partner, linedef, side. */
  readonly seg: Layout;
  readonly node: Layout;
}

/** An extended format's name, in capitals, is its signature. */
export function streamLayouts(format: ExtendedFormat): StreamLayouts {
  return {
    isCompressed: format.startsWith('z'),
    isGl: !format.endsWith('nod'),
    seg: [U32, U32, /[23]$/.test(format) ? U32 : U16, U8],
    node: format.endsWith('3') ? FIXED_NODE : WIDE_NODE,
  };
}

/** Turns a 16-bit column's all-ones into NONE, in place. */
export function withNones(values: Int32Array): Int32Array {
  for (let i = 0; i < values.length; i++) if (values[i] === 0xffff) values[i] = NONE;
  return values;
}

export function bytesPerRecord(layout: Layout): number {
  return layout.reduce((total, [width, repeat = 1]) => total + Math.abs(width) * repeat, 0);
}

/** The bit that marks a child as a subsector. */
export function subsectorBit(node: Layout): number {
  return node === NARROW_NODE ? 1 << 15 : 1 << 31;
}

/** Records of one layout, as a column for each field. */
export type Table = readonly [layout: Layout, columns: readonly Int32Array[]];

function bytesIn([layout, [column]]: Table): number {
  return (column.length / (layout[0][1] ?? 1)) * bytesPerRecord(layout);
}

/**
 * A signature, then one table after another. A value that is too wide keeps its low bits, so NONE
 * becomes all ones.
 */
export function packTables(signature: string, ...tables: Table[]): Uint8Array {
  const bytes = new Uint8Array(
    tables.reduce((sum, table) => sum + bytesIn(table), signature.length),
  );
  bytes.set(encodeText(signature));
  let at = signature.length;
  for (const table of tables) writeTable(viewOf(bytes.subarray(at, (at += bytesIn(table)))), table);
  return bytes;
}

export function packRecords(...table: Table): Uint8Array {
  return packTables('', table);
}

function writeTable(view: DataView, [layout, columns]: Table): void {
  const size = bytesPerRecord(layout);
  for (let start = 0; start * size < view.byteLength; start += RECORDS_AT_ONCE) {
    let at = start * size;
    layout.forEach(([width, repeat = 1], index) => {
      const values = columns[index].subarray(start * repeat, (start + RECORDS_AT_ONCE) * repeat);
      for (let first = 0; first < repeat; first++, at += Math.abs(width)) {
        COLUMN_WRITERS[Math.abs(width)](view, { at, size, first, step: repeat }, values);
      }
    });
  }
}

/** One field of every record, and every `step`th value of a column. */
interface Run {
  readonly at: number;
  readonly size: number;
  readonly first: number;
  readonly step: number;
}

type ColumnWriter = (view: DataView, run: Run, values: Int32Array) => void;

/** A loop for each width: one for all would be compiled again as each width first came up. */
const COLUMN_WRITERS: Record<number, ColumnWriter> = {
  1(view, { at, size, first, step }, values) {
    for (let i = first; i < values.length; i += step, at += size) view.setUint8(at, values[i]);
  },
  2(view, { at, size, first, step }, values) {
    for (let i = first; i < values.length; i += step, at += size)
      view.setInt16(at, values[i], true);
  },
  4(view, { at, size, first, step }, values) {
    for (let i = first; i < values.length; i += step, at += size)
      view.setInt32(at, values[i], true);
  },
};

/** As many whole records as the bytes hold. */
export function unpackRecords(layout: Layout, bytes: Uint8Array): Int32Array[] {
  const size = bytesPerRecord(layout);
  return layout.map((field, index) =>
    unpackField(bytes, size, bytesPerRecord(layout.slice(0, index)), field),
  );
}

function readColumn(view: DataView, width: Field[0], run: Run, values: Int32Array): void {
  const { size, step } = run;
  for (let i = run.first, at = run.at; i < values.length; i += step, at += size) {
    if (width === 2) values[i] = view.getUint16(at, true);
    else if (width === -2) values[i] = view.getInt16(at, true);
    else values[i] = width === 4 ? view.getInt32(at, true) : view.getUint8(at);
  }
}

/** One field of each record: `size` bytes apart, from `offset`. */
export function unpackField(
  bytes: Uint8Array,
  size: number,
  offset: number,
  [width, repeat = 1]: Field,
): Int32Array {
  const values = new Int32Array(Math.floor(bytes.length / size) * repeat);
  for (let first = 0; first < repeat; first++) {
    readColumn(
      viewOf(bytes),
      width,
      { at: offset + first * Math.abs(width), size, first, step: repeat },
      values,
    );
  }
  return values;
}
