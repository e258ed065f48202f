/** The map lumps whose entries vary in length: BLOCKMAP, LEAFS and MACROS. */
import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { boxOfBlock, readBlockmap } from '../../builders/read/blockmap';
import { boxOfPoints } from '../../map/boxes';
import type { StoredMap } from './elements';
import { listTable, type LumpTable, type TableRow } from './table';

const NO_SEG = 0xffff;

function wordsOf(data: Uint8Array): (index: number) => number | undefined {
  const view = viewOf(data);
  return (index) => (2 * index + 2 <= data.length ? view.getUint16(2 * index, true) : undefined);
}

export function blockmapTables(data: Uint8Array): LumpTable[] {
  const blockmap = readBlockmap(data);
  if (!blockmap) return [];
  const { origin, columns, rows } = blockmap;
  const row = (block: number): TableRow => {
    const [start, lines, box] = [
      blockmap.offsetOf(block),
      blockmap.linesIn(block),
      boxOfBlock(blockmap, block),
    ];
    const leadingWords = wordsOf(data)(start) === 0 ? 1 : 0;
    return {
      cells: [
        block % columns,
        Math.floor(block / columns),
        box.minX,
        box.minY,
        start,
        lines.join(' '),
      ],
      bytes: { offset: 2 * start, count: 2 * (leadingWords + lines.length + 1) },
      place: { box, elements: lines.map((id) => ({ kind: 'linedef', id })) },
    };
  };
  const headings = ['column', 'row', 'x', 'y', 'list at word', 'linedefs'];
  return [
    { title: 'Blocks', headings, rowCount: columns * rows, row },
    listTable(
      'Header',
      ['origin x', 'origin y', 'columns', 'rows'],
      [[origin.x, origin.y, columns, rows]],
      8,
    ),
  ];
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
        segs.map((seg) => (seg === NO_SEG ? '-' : seg)).join(' '),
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
