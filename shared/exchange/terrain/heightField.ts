import type { Box, Point } from '../../base/elements';
import { clamp } from '../../geometry/measure';

/** Heights on an even grid that spans `box`, in rows from south to north. All in map units. */
export interface HeightField {
  readonly columns: number;
  readonly rows: number;
  readonly heights: Float32Array;
  readonly box: Box;
}

/** The distance from one sample to the next. */
export function spacingOf({ columns, rows, box }: HeightField): Point {
  return { x: (box.maxX - box.minX) / (columns - 1), y: (box.maxY - box.minY) / (rows - 1) };
}

/** Blends the four samples around a point. Past the edge, the edge's heights carry on. */
export function heightIn({ columns, rows, heights, box }: HeightField, point: Point): number {
  const x = clamp((point.x - box.minX) / (box.maxX - box.minX), 0, 1) * (columns - 1);
  const y = clamp((point.y - box.minY) / (box.maxY - box.minY), 0, 1) * (rows - 1);
  const [column, row] = [Math.min(Math.floor(x), columns - 2), Math.min(Math.floor(y), rows - 2)];
  const across = (at: number): number =>
    heights[at] + (heights[at + 1] - heights[at]) * (x - column);
  const [south, north] = [across(row * columns + column), across((row + 1) * columns + column)];
  return south + (north - south) * (y - row);
}

export function heightRange(heights: Float32Array): { lowest: number; highest: number } {
  let [lowest, highest] = [Infinity, -Infinity];
  for (let i = 0; i < heights.length; i++) {
    if (heights[i] < lowest) lowest = heights[i];
    if (heights[i] > highest) highest = heights[i];
  }
  return { lowest, highest };
}
