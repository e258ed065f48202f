/** The lumps of a BSP tree as they are stored: classic, DeePBSP, glBSP and ZDoom's streams. */
import { hasSignature, viewOf } from '../../base/bytes';
import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { inflateAtMost } from '../../base/inflate';
import { MAX_LUMP_BYTES } from '../../base/limits';
import { decodeLatin1 } from '../../base/text';
import { boxAround, boxOfPoints } from '../../map/boxes';
import type { StoredMap } from './elements';
import { Records, type Cell, type Field, type LumpTable, type MapPlace } from './table';

type Index = 'u16' | 'u32';

const TOP_BIT = { u16: 0x8000, u32: 0x80000000 };
/** More than any real subsector has, so that a damaged count cannot stall a row. */
const MOST_SEGS_PLACED = 256;

/** An index whose top bit says which of two lists it is in. */
function either(heading: string, type: Index, clear: string, set: string): Field {
  const bit = TOP_BIT[type];
  return [
    heading,
    type,
    (value) => (value >= bit ? `${set} ${value - bit}` : `${clear} ${value}`.trim()),
  ];
}

function optional(heading: string, type: Index): Field {
  return [heading, type, (value): Cell => (value === 2 * TOP_BIT[type] - 1 ? 'none' : value)];
}

function around(points: readonly (Point | undefined)[]): MapPlace | undefined {
  const box = boxOfPoints(points);
  return box && { box };
}

function nodeRecords(
  title: string,
  data: Uint8Array,
  start: number,
  child: Index,
  line: 'i16' | 'fixed' = 'i16',
): Records {
  const edges = ['right', 'left'].flatMap((side) =>
    ['top', 'bottom', 'west', 'east'].map((edge) => `${side} ${edge}`),
  );
  const fields = [
    ...['x', 'y', 'dx', 'dy'].map((heading): Field => [heading, line]),
    ...edges.map((heading): Field => [heading, 'i16']),
    either('right child', child, 'node', 'subsector'),
    either('left child', child, 'node', 'subsector'),
  ];
  return new Records(title, data, fields, start, (values) =>
    around([4, 5, 8, 9].map((at) => ({ x: values[at + 2], y: values[at] }))),
  );
}

function pointRecords(title: string, data: Uint8Array, start: number): Records {
  const fields: Field[] = [
    ['x', 'fixed'],
    ['y', 'fixed'],
  ];
  return new Records(title, data, fields, start, ([x, y]) => ({ box: boxAround({ x, y }) }));
}

function placeOfSegs(segs: Records, count: number, first: number): MapPlace | undefined {
  const length = Math.min(count, MOST_SEGS_PLACED, segs.rowCount - first);
  const boxes = Array.from({ length }, (_, i) => segs.row(first + i).place?.box ?? []).flat();
  return around(
    boxes.flatMap(({ minX, minY, maxX, maxY }) => [
      { x: minX, y: minY },
      { x: maxX, y: maxY },
    ]),
  );
}

function segPlace(ends: readonly (Point | undefined)[], map: StoredMap, linedef: number): MapPlace {
  const isOnLine =
    map.packed.game.format === 'udmf'
      ? ![0xffff, 0xffffffff].includes(linedef)
      : linedef < map.count('linedef');
  return { ...around(ends), elements: isOnLine ? [{ kind: 'linedef', id: linedef }] : [] };
}

function classicTables(map: StoredMap): Record<string, Records> {
  const isDeep = hasSignature(map.lump('NODES'), 'xNd4\0\0\0\0');
  const index = isDeep ? 'u32' : 'u16';
  const angle: Field = ['angle', 'u16', (value) => `${((value * 360) / 65536).toFixed(2)}°`];
  const segFields: Field[] = [
    ['v1', index],
    ['v2', index],
    angle,
    ['linedef', 'u16'],
    ['side', 'u16'],
    ['offset', 'i16'],
  ];
  const segs = new Records('SEGS', map.lump('SEGS'), segFields, 0, ([v1, v2, , linedef]) =>
    segPlace([map.vertex(v1), map.vertex(v2)], map, linedef),
  );
  const subsectorFields: Field[] = [
    ['segs', 'u16'],
    ['first seg', index],
  ];
  return {
    SEGS: segs,
    SSECTORS: new Records('SSECTORS', map.lump('SSECTORS'), subsectorFields, 0, ([count, first]) =>
      placeOfSegs(segs, count, first),
    ),
    NODES: nodeRecords('NODES', map.lump('NODES'), isDeep ? 8 : 0, index),
  };
}

function glTables(map: StoredMap): Record<string, Records> {
  const index = hasSignature(map.lump('GL_VERT'), 'gNd5') ? 'u32' : 'u16';
  const vertices = pointRecords('GL_VERT', map.lump('GL_VERT'), 4);
  const pointOf = (vertex: number): Point | undefined => {
    const [x, y] = vertices.values(vertex - TOP_BIT[index]);
    return x === undefined ? map.vertex(vertex) : { x, y };
  };
  const segFields: Field[] = [
    either('v1', index, '', 'GL'),
    either('v2', index, '', 'GL'),
    optional('linedef', 'u16'),
    ['side', 'u16'],
    optional('partner', index),
  ];
  const segs = new Records('GL_SEGS', map.lump('GL_SEGS'), segFields, 0, ([v1, v2, linedef]) =>
    segPlace([pointOf(v1), pointOf(v2)], map, linedef),
  );
  const subsectorFields: Field[] = [
    ['segs', index],
    ['first seg', index],
  ];
  return {
    GL_VERT: vertices,
    GL_SEGS: segs,
    GL_SSECT: new Records('GL_SSECT', map.lump('GL_SSECT'), subsectorFields, 0, ([count, first]) =>
      placeOfSegs(segs, count, first),
    ),
    GL_NODES: nodeRecords('GL_NODES', map.lump('GL_NODES'), 0, index),
  };
}

function streamSegFields(variant: string): Field[] {
  const second: Field = variant === 'NOD' ? ['v2', 'u32'] : optional('partner', 'u32');
  return [
    ['v1', 'u32'],
    second,
    optional('linedef', /\d/.test(variant) ? 'u32' : 'u16'),
    ['side', 'u8'],
  ];
}

/** A stream is four lists, each after its count. `start` is at the first list's count. */
function streamTables(
  map: StoredMap,
  stream: Uint8Array,
  start: number,
  variant: string,
): LumpTable[] {
  let at = start;
  const list = (read: (data: Uint8Array, start: number) => Records): Records => {
    const count = at + 4 > stream.length ? Infinity : viewOf(stream).getUint32(at, true);
    const end = at + 4 + count * read(stream, 0).recordBytes;
    if (end > stream.length)
      throw new InputError('a list of the nodes is cut short', { offset: at });
    const records = read(stream.subarray(0, end), at + 4);
    at = end;
    return records;
  };
  const vertices = list((data, from) => pointRecords('New vertices', data, from));
  const pointOf = (vertex: number): Point | undefined => {
    const [x, y] = vertices.values(vertex - viewOf(stream).getUint32(start - 4, true));
    return x === undefined ? map.vertex(vertex) : { x, y };
  };
  const subsectors = list((data, from) => new Records('Subsectors', data, [['segs', 'u32']], from));
  const segs = list(
    (data, from) =>
      new Records('Segs', data, streamSegFields(variant), from, ([v1, , linedef]) =>
        segPlace([pointOf(v1)], map, linedef),
      ),
  );
  const nodes = list((data, from) =>
    nodeRecords('Nodes', data, from, 'u32', variant === 'GL3' ? 'fixed' : 'i16'),
  );
  return [nodes, segs, withFirstSegs(subsectors, segs), vertices];
}

/** A stream leaves each subsector's first seg to be counted up. */
function withFirstSegs(subsectors: Records, segs: Records): LumpTable {
  const firsts = [0];
  for (let i = 0; i < subsectors.rowCount; i++) firsts.push(firsts[i] + subsectors.values(i)[0]);
  return {
    title: subsectors.title,
    headings: ['segs', 'first seg'],
    rowCount: subsectors.rowCount,
    row(index) {
      const [count] = subsectors.values(index);
      return {
        ...subsectors.row(index),
        cells: [count, firsts[index]],
        place: placeOfSegs(segs, count, firsts[index]),
      };
    },
  };
}

function withoutBytes(table: LumpTable): LumpTable {
  const { title, headings, rowCount } = table;
  return { title, headings, rowCount, row: (index) => ({ ...table.row(index), bytes: undefined }) };
}

export function treeTables(map: StoredMap, lumpName: string): LumpTable[] {
  const data = map.lump(lumpName);
  const [, packing, variant] =
    /^([XZ])(NOD|GL[N23])$/.exec(decodeLatin1(data.subarray(0, 4))) ?? [];
  if (packing === 'X') return streamTables(map, data, 8, variant);
  if (packing === 'Z') {
    return streamTables(
      map,
      inflateAtMost(data.subarray(4), MAX_LUMP_BYTES, 'zlib'),
      4,
      variant,
    ).map(withoutBytes);
  }
  const table = (lumpName.startsWith('GL_') ? glTables(map) : classicTables(map))[lumpName];
  if (table) return [table];
  if (data.length === 0 || lumpName === 'GL_PVS') return [];
  throw new InputError('it is in no node format that Wadwright knows', { offset: 0 });
}
