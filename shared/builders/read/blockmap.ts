/** Reads any builder's BLOCKMAP. */
import { viewOf } from '../../base/bytes';
import { NONE, type Box, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { once } from '../../base/remembered';

export const BLOCK_SIZE = 128;
const HEADER_WORDS = 4;
const LIST_END = 0xffff;

export interface Blockmap {
  /** The south-west corner. */
  readonly origin: Point;
  readonly columns: number;
  readonly rows: number;
  /** Where a block's list starts, in words. Blocks are numbered by rows, from the south. */
  offsetOf(block: number): number;
  /** Where every list starts with a 0, that is no linedef and is left out. */
  linesIn(block: number): number[];
}

/** Undefined for an empty lump. */
export function readBlockmap(bytes: Uint8Array): Blockmap | undefined {
  if (bytes.length === 0) return undefined;
  const view = viewOf(bytes);
  const wordCount = bytes.length >> 1;
  const word = (index: number): number =>
    index < wordCount ? view.getUint16(index * 2, true) : LIST_END;
  const [columns, rows] = [word(2), word(3)];
  if (HEADER_WORDS + columns * rows > wordCount) {
    throw new InputError('the lump ends within its table of blocks', {
      lump: 'BLOCKMAP',
      offset: bytes.length,
    });
  }
  const offsetOf = (block: number): number => word(HEADER_WORDS + block);
  const hasLeadingZeros = once(() => {
    for (let block = 0; block < columns * rows; block++)
      if (word(offsetOf(block)) !== 0) return false;
    return true;
  });
  return {
    origin: { x: view.getInt16(0, true), y: view.getInt16(2, true) },
    columns,
    rows,
    offsetOf,
    linesIn(block) {
      const lines: number[] = [];
      const start = offsetOf(block) + (hasLeadingZeros() ? 1 : 0);
      for (let at = start; word(at) !== LIST_END; at++) lines.push(word(at));
      return lines;
    },
  };
}

/** NONE outside the grid. */
export function blockAt({ origin, columns, rows }: Blockmap, { x, y }: Point): number {
  const column = Math.floor((x - origin.x) / BLOCK_SIZE);
  const row = Math.floor((y - origin.y) / BLOCK_SIZE);
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : NONE;
}

export function boxOfBlock({ origin, columns }: Blockmap, block: number): Box {
  const minX = origin.x + (block % columns) * BLOCK_SIZE;
  const minY = origin.y + Math.floor(block / columns) * BLOCK_SIZE;
  return { minX, minY, maxX: minX + BLOCK_SIZE, maxY: minY + BLOCK_SIZE };
}
