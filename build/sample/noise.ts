import { clamp } from '@shared/geometry/measure';

/** A number from 0 to 1 that depends only on its arguments, so the sample never varies. */
export function chance(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function mix(a: number, b: number, share: number): number {
  return a + (b - a) * share;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Smooth noise that repeats whenever u or v passes 1. The cell counts are powers of two. */
export function noise(u: number, v: number, across: number, down: number, seed: number): number {
  const x = Math.floor(u * across);
  const y = Math.floor(v * down);
  const left = x & (across - 1);
  const right = (x + 1) & (across - 1);
  const top = y & (down - 1);
  const bottom = (y + 1) & (down - 1);
  const share = ease(0, 1, u * across - x);
  return mix(
    mix(chance(left, top, seed), chance(right, top, seed), share),
    mix(chance(left, bottom, seed), chance(right, bottom, seed), share),
    ease(0, 1, v * down - y),
  );
}

/** Four layers of noise, each finer and fainter than the last. */
export function fractal(u: number, v: number, across: number, down: number, seed: number): number {
  let sum = 0;
  for (let size = 1; size <= 8; size *= 2) {
    sum += noise(u, v, across * size, down * size, seed + size) / size;
  }
  return sum / 1.875;
}

export interface Cell {
  /** The same random number all over one cell. */
  readonly tone: number;
  /** About 0 on the border between two cells. */
  readonly depth: number;
  /** How far below the cell's middle the point lies. */
  readonly drop: number;
}

/** Tiling cells of irregular shape, as of cobbles or cracked rock. */
export function cellAt(u: number, v: number, across: number, down: number, seed: number): Cell {
  let nearest = Infinity;
  let second = Infinity;
  let tone = 0;
  let drop = 0;
  for (let i = 0; i < 9; i++) {
    const x = Math.floor(u * across) + (i % 3) - 1;
    const y = Math.floor(v * down) + Math.floor(i / 3) - 1;
    const random = chance(x & (across - 1), y & (down - 1), seed);
    const dx = u * across - x - 0.1 - 0.8 * random;
    const dy = v * down - y - 0.1 - 0.8 * ((random * 1021) % 1);
    const reach = Math.sqrt(dx * dx + dy * dy);
    second = Math.min(second, Math.max(reach, nearest));
    if (reach >= nearest) continue;
    nearest = reach;
    tone = (random * 65521) % 1;
    drop = dy;
  }
  return { tone, depth: second - nearest, drop };
}
