import { chance, ease, fractal, mix } from './noise';
import { RAMPS, shade } from './palette';
import type { Painting } from './surfaces';

const COLUMNS = 512;
const ROWS = 128;
const HAZE = 0.72;

/** Clouds thin out towards the top, where engines fade the sky to one colour. */
function cloudCover(): Float32Array {
  return new Float32Array(COLUMNS * (ROWS + 1)).map((_, at) => {
    const v = Math.floor(at / COLUMNS) / ROWS;
    return fractal(at / COLUMNS, v ** 1.4, 16, 8, 107) * mix(0.6, 1, ease(0, 0.3, v));
  });
}

/** It goes once round the world, with the horizon half way down. */
export function sky(): Painting {
  const [width, height, cover] = [2048, 512, cloudCover()];
  const coverAt = (x: number, y: number): number => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const left = row * COLUMNS + column;
    const right = row * COLUMNS + ((column + 1) % COLUMNS);
    const upper = mix(cover[left], cover[right], x - column);
    return mix(upper, mix(cover[left + COLUMNS], cover[right + COLUMNS], x - column), y - row);
  };
  const paint = (x: number, y: number): number => {
    const lowness = (2 * y) / height;
    if (lowness >= 1) return shade(RAMPS.sky, HAZE);
    const column = (x / width) * COLUMNS;
    const row = lowness * ROWS;
    const cloud = ease(0.52, 0.68, coverAt(column, row));
    const underside = ease(0.5, 0.8, coverAt(column, Math.max(0, row - 4)));
    const light = mix(HAZE * lowness, 1 - 0.25 * underside, cloud);
    return shade(RAMPS.sky, light + (chance(x, y, 108) - 0.5) / 24);
  };
  return { width, height, paint };
}
