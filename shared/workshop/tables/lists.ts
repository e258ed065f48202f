/** The map lumps whose entries vary in length: BLOCKMAP, LEAFS and MACROS. */
import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { boxOfPoints } from '../../map/boxes';
import type { StoredMap } from './elements';
import { Records, type Field, type LumpTable, type TableRow } from './table';

const BLOCK_SIDE = 128;
const END_OF_LIST = 0xffff;

function wordsOf(data: Uint8Array): (index: number) => number | undefined {
  const view = viewOf(data);
  return (index) => (2 * index + 2 <= data.length ? view.getUint16(2 * index, true) : undefined);
}

export function blockmapTables(data: Uint8Array): LumpTable[] {
  if (data.length === 0) return [];
  const fields: Field[] = [
    ['origin x', 'i16'],
    ['origin y', 'i16'],
    ['columns', 'u16'],
    ['rows', 'u16'],
  ];
  const header = new Records('Header', data.subarray(0, 8), fields);
  const [originX, originY, columns, rows] = header.values(0);
  if (!(8 + 2 * columns * rows <= data.length)) {
    throw new InputError('it ends inside the table of its blocks', { offset: data.length });
  }
  const word = wordsOf(data);
  const row = (index: number): TableRow => {
    const start = word(4 + index) ?? 0;
    const lines: number[] = [];
    for (let line; (line = word(start + lines.length) ?? END_OF_LIST) !== END_OF_LIST;)
      lines.push(line);
    const [column, north] = [index % columns, Math.floor(index / columns)];
    const [minX, minY] = [originX + column * BLOCK_SIDE, originY + north * BLOCK_SIDE];
    // By convention a list opens with a 0 that names no line.
    const listed = lines[0] === 0 ? lines.slice(1) : lines;
    return {
      cells: [column, north, minX, minY, start, listed.join(' ')],
      bytes: { offset: 2 * start, count: 2 * lines.length + 2 },
      place: {
        box: { minX, minY, maxX: minX + BLOCK_SIDE, maxY: minY + BLOCK_SIDE },
        elements: listed.map((id) => ({ kind: 'linedef', id })),
      },
    };
  };
  const headings = ['column', 'row', 'x', 'y', 'list at word', 'linedefs'];
  return [{ title: 'Blocks', headings, rowCount: columns * rows, row }, header];
}

/** Where each entry starts, in words. An entry is a count, then `wordsAfter(count)` more. */
function entryStarts(
  data: Uint8Array,
  from: number,
  wordsAfter: (count: number) => number,
  most = Infinity,
): number[] {
  const word = wordsOf(data);
  const starts: number[] = [];
  for (let at = from, count; starts.length < most && (count = word(at)) !== undefined;) {
    starts.push(at);
    at += 1 + wordsAfter(count);
    if (2 * at > data.length)
      throw new InputError('its last entry is cut short', {
        offset: 2 * starts[starts.length - 1],
      });
  }
  return starts;
}

export function leafTable(map: StoredMap): LumpTable {
  const data = map.lump('LEAFS');
  const word = wordsOf(data);
  const starts = entryStarts(data, 0, (count) => 2 * count);
  const row = (index: number): TableRow => {
    const start = starts[index];
    const length = word(start) ?? 0;
    const [vertices, segs] = [1, 2].map((first) =>
      Array.from({ length }, (_, i) => word(start + first + 2 * i) ?? 0),
    );
    return {
      cells: [
        length,
        vertices.join(' '),
        segs.map((seg) => (seg === END_OF_LIST ? '-' : seg)).join(' '),
      ],
      bytes: { offset: 2 * start, count: 2 + 4 * length },
      place: { box: boxOfPoints(vertices.map((vertex) => map.vertex(vertex))) },
    };
  };
  return { title: 'LEAFS', headings: ['edges', 'vertices', 'segs'], rowCount: starts.length, row };
}

/** Doom 64's scripts: one row for each action. Every macro has one more than it counts. */
export function macroTable(data: Uint8Array): LumpTable {
  const word = wordsOf(data);
  const starts = entryStarts(data, 2, (count) => 3 * (count + 1), data.length < 8 ? 0 : word(0));
  const actions = starts.flatMap((start, macro) =>
    Array.from({ length: (word(start) ?? 0) + 1 }, (_, i) => ({ macro, at: start + 1 + 3 * i })),
  );
  const row = (index: number): TableRow => {
    const { macro, at } = actions[index];
    return {
      cells: [macro, ...[0, 1, 2].map((i) => word(at + i) ?? 0)],
      bytes: { offset: 2 * at, count: 6 },
    };
  };
  return {
    title: 'MACROS',
    headings: ['macro', 'batch', 'tag', 'special'],
    rowCount: actions.length,
    row,
  };
}
