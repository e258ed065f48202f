/**
 * Puts partition lines into the numbers that a node can hold, moving them as little as possible.
 */
import { FIXED_ONE } from '../tree';

const LONGEST = 32767;
/** The engine's side test keeps only whole square units, which is coarse on a short partition. */
const SHORTEST = 64;
/** Long enough that rounding its far end to whole units hardly turns it. */
const SHORTEST_ROUNDED = 8192;
const STEPS_SEARCHED = 64;

/** A power of two that brings a partition's length into range. */
function scaleFor(dx: number, dy: number): number {
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const shortest = Number.isInteger(dx) && Number.isInteger(dy) ? SHORTEST : SHORTEST_ROUNDED;
  let scale = 1;
  while (length * scale < shortest) scale *= 2;
  while (length * scale > LONGEST) scale /= 2;
  return scale;
}

/** The whole point nearest to the line, among those close to its start. */
function wholePointNear(x: number, y: number, dx: number, dy: number): [number, number] {
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  let best: [number, number] = [Math.round(x), Math.round(y)];
  const missOf = ([px, py]: [number, number]): number => Math.abs((px - x) * dy - (py - y) * dx);
  for (let step = 1; step <= STEPS_SEARCHED; step++) {
    const point: [number, number] = [
      Math.round(x + (dx * step) / length),
      Math.round(y + (dy * step) / length),
    ];
    if (missOf(point) < missOf(best) && Math.max(...point.map(Math.abs)) <= LONGEST) best = point;
  }
  return best;
}

/** In 16.16 or in whole units. */
export function packPartitions(partitions: Float64Array, isFixed: boolean): Int32Array {
  const unit = isFixed ? FIXED_ONE : 1;
  const packed = new Int32Array(partitions.length);
  for (let at = 0; at < packed.length; at += 4) {
    const x = partitions[at] * unit;
    const y = partitions[at + 1] * unit;
    const dx = partitions[at + 2];
    const dy = partitions[at + 3];
    const scale = scaleFor(dx, dy) * unit;
    packed[at] = Math.round(x);
    packed[at + 1] = Math.round(y);
    packed[at + 2] = Math.round(dx * scale);
    packed[at + 3] = Math.round(dy * scale);
    if (!isFixed && (packed[at] !== x || packed[at + 1] !== y))
      packed.set(wholePointNear(x, y, dx, dy), at);
  }
  return packed;
}
