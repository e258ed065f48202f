/** The browser's rows as a grid, in which lumps stand side by side and groups take a line each. */
import { clamp } from '@shared/geometry/measure';
import type { Row } from './state';

export const ROW_PIXELS = 22;
export const TILE_PIXELS = { width: 74, height: 88 };

/** Each list has one more number at its end, for where a further line would be. */
export interface Lines {
  /** The position of each line's first row. */
  readonly starts: readonly number[];
  /** In pixels. */
  readonly tops: readonly number[];
}

export function isTile(row: Row): boolean {
  return row.entry !== undefined && !row.entry.children;
}

export function linesOf(rows: readonly Row[], columns: number): Lines {
  const [starts, tops] = [[0], [0]];
  for (let start = 0, end = 1, top = 0; start < rows.length; start = end++) {
    const first = rows[start];
    const most = isTile(first) ? Math.min(start + columns, rows.length) : end;
    while (end < most && isTile(rows[end]) && rows[end].entry?.parent === first.entry?.parent)
      end++;
    starts.push(end);
    tops.push((top += isTile(first) ? TILE_PIXELS.height : ROW_PIXELS));
  }
  return { starts, tops };
}

export function lineOf({ starts }: Lines, position: number): number {
  return starts.findIndex((start) => start > position) - 1;
}

/** The position in the same column, some lines further down. */
export function linesAway(lines: Lines, position: number, steps: number): number {
  const { starts } = lines;
  const from = lineOf(lines, position);
  const to = clamp(from + steps, 0, starts.length - 2);
  return Math.min(starts[to] + position - starts[from], starts[to + 1] - 1);
}
