import type { Box, Point } from '@shared/base/elements';
import type { HeightField } from '@shared/exchange/terrain/heightField';
import { chance, ease, fractal, mix } from './noise';

/** The valley runs from south to north. Heights are measured from the river's surface. */
export const BOUNDS: Box = { minX: -2048, minY: -1792, maxX: 2048, maxY: 2560 };
export const SKY_HEIGHT = 960;
export const TERRACE: Box = { minX: 192, minY: 64, maxX: 1152, maxY: 576 };
export const TERRACE_HEIGHT = 64;
export const BRIDGE_Y = 320;
export const BANK_HEIGHT = 16;
export const LOOKOUT: Point = { x: -640, y: -760 };

const SAMPLE_SPACING = 32;
const RIVER_ENDS = { south: -1216, north: 1664 };

function riverMiddle(y: number): number {
  return -240 + 190 * (1 - Math.cos((y - BRIDGE_Y) / 430)) * (y < BRIDGE_Y ? 1.1 : 0.6);
}

/** It widens into a pool below the bridge, and closes at both ends. */
function riverHalfWidth(y: number): number {
  const fromEnd = Math.min(y - RIVER_ENDS.south, RIVER_ENDS.north - y);
  return (112 + 110 * Math.exp(-(((y + 480) / 380) ** 2))) * Math.sqrt(ease(-20, 320, fromEnd));
}

/** The water's edge, or a line that keeps a ragged `margin` from it. */
export function riverOutline(margin = 0): Point[] {
  const bank = (side: number): Point[] => {
    const points = [];
    for (let y = RIVER_ENDS.south; y <= RIVER_ENDS.north; y += 96) {
      const reach = riverHalfWidth(y) + margin * (0.5 + chance(side, y, 303));
      const pastEnd = margin * (Number(y === RIVER_ENDS.north) - Number(y === RIVER_ENDS.south));
      points.push({ x: Math.round(riverMiddle(y) + side * reach), y: y + pastEnd });
    }
    return points;
  };
  return [...bank(-1), ...bank(1).reverse()];
}

export function distanceFromRiver({ x, y }: Point): number {
  const pastEnd = Math.max(0, RIVER_ENDS.south - y, y - RIVER_ENDS.north);
  return Math.hypot(Math.max(0, Math.abs(x - riverMiddle(y)) - riverHalfWidth(y)), pastEnd);
}

export function distanceFromBox(box: Box, { x, y }: Point): number {
  return Math.hypot(
    Math.max(0, box.minX - x, x - box.maxX),
    Math.max(0, box.minY - y, y - box.maxY),
  );
}

/** Smooth noise over the map, from 0 to 1. `cells` is a power of two; more give finer features. */
export function wildness({ x, y }: Point, cells: number, seed: number): number {
  return fractal(x / 8192, y / 8192, cells, cells, seed);
}

function heightOfLand(point: Point): number {
  const { x, y } = point;
  const fromRiver = distanceFromRiver(point);
  const outward =
    Math.hypot((x - 60) / 1900, (y - 380) / 2050) + 0.5 * (wildness(point, 8, 301) - 0.5);
  const ridges = 1 - Math.abs(2 * wildness(point, 16, 305) - 1);
  const peaks =
    ease(0.5, 1, outward) * (330 + 620 * ease(0.25, 0.75, wildness(point, 16, 309)) * ridges);
  const meadow = 16 + 130 * wildness(point, 16, 302) * ease(0, 700, fromRiver);
  const knoll = 130 * Math.exp(-((x - LOOKOUT.x + 60) ** 2 + (y - LOOKOUT.y + 90) ** 2) / 330 ** 2);
  const wild = Math.min(SKY_HEIGHT - 96, meadow + knoll + peaks * ease(0, 420, fromRiver));
  const road = { ...TERRACE, minX: -480, minY: BRIDGE_Y - 64, maxY: BRIDGE_Y + 64 };
  const fromWorks = Math.min(distanceFromBox(TERRACE, point), distanceFromBox(road, point));
  return mix(BANK_HEIGHT, wild, ease(32, 380, fromWorks)) * ease(-8, 56, fromRiver);
}

export function landField(): HeightField {
  const columns = (BOUNDS.maxX - BOUNDS.minX) / SAMPLE_SPACING + 1;
  const rows = (BOUNDS.maxY - BOUNDS.minY) / SAMPLE_SPACING + 1;
  const heights = new Float32Array(columns * rows).map((_, i) =>
    heightOfLand({
      x: BOUNDS.minX + (i % columns) * SAMPLE_SPACING,
      y: BOUNDS.minY + Math.floor(i / columns) * SAMPLE_SPACING,
    }),
  );
  return { columns, rows, heights, box: BOUNDS };
}
