import { chance, ease, noise } from './noise';
import { RAMPS, shade } from './palette';
import type { Painting } from './surfaces';

/** A ball of leaves: its middle, measured from the foot of the trunk, and its radius. */
type Clump = readonly [x: number, up: number, radius: number];

/** The brush gets the place as it is measured from the middle of the sprite's foot. */
function standing(width: number, height: number, brush: Painting['paint']): Painting {
  return { width, height, paint: (x, y) => brush(x - width / 2, height - 1 - y) };
}

function rustle(x: number, up: number, cells: number): number {
  return noise(x / 256, up / 256, cells, cells, 201) - 0.5;
}

function trunk(x: number, up: number, girth: number): number | undefined {
  const half = girth * (1 + 0.9 * (1 - ease(0, 14, up)));
  if (Math.abs(x) > half) return undefined;
  return shade(RAMPS.wood, 0.13 - (0.1 * x) / half + 0.1 * rustle(x * 4, up, 32));
}

function foliage(clumps: readonly Clump[], x: number, up: number): number | undefined {
  const leaves = rustle(x, up, 64);
  const ragged = 7 * leaves + 7 * rustle(x, up, 32);
  const clump = clumps.find(([cx, cy, size]) => Math.hypot(x - cx, up - cy) + ragged < size);
  if (!clump) return undefined;
  const [cx, cy, size] = clump;
  const sunward = (up - cy - 0.6 * (x - cx)) / size;
  return shade(RAMPS.grass, 0.42 + 0.3 * sunward - x / 500 - 0.45 * leaves);
}

/** Clumps scattered over an oval, the middle ones in front. */
function crown(count: number, up: number, width: number, height: number, size: number): Clump[] {
  return Array.from({ length: count }, (_, i) => {
    const [reach, angle] = [Math.sqrt(i / count), i * 2.4];
    const radius = size * (0.8 + 0.4 * chance(i, count, 202));
    return [Math.cos(angle) * reach * width, up + Math.sin(angle) * reach * height, radius];
  });
}

const OAK_CROWN = crown(20, 108, 52, 46, 21);
const BUSH_CROWN = crown(7, 14, 19, 9, 12);

function oak(x: number, up: number): number | undefined {
  return (
    foliage(OAK_CROWN, x, up) ?? (up < 80 ? trunk(x - 2 * Math.sin(up / 16), up, 6) : undefined)
  );
}

function pine(x: number, up: number): number | undefined {
  const fromTop = 206 - up - 0.3 * Math.abs(x) + 9 * rustle(x * 2, up / 2, 64);
  const tier = (fromTop % 24) / 24;
  const half = fromTop * 0.2 + tier * (4 + fromTop * 0.08);
  if (fromTop < 0 || fromTop > 168 || Math.abs(x) > half + 5 * rustle(x, up, 128)) {
    return up < 60 ? trunk(x, up, 4) : undefined;
  }
  return shade(RAMPS.pine, 0.05 + 0.65 * tier - (0.3 * x) / (half + 1) + 0.4 * rustle(x, up, 128));
}

function lantern(x: number, up: number): number | undefined {
  const across = Math.abs(x + 0.5);
  if (up >= 44 && up < 57 && across < 5) {
    return shade(RAMPS.flame, 1 - Math.hypot(across, up - 49) / 13);
  }
  const half = up < 4 ? 7 - up : up < 41 ? 2 : up < 57 ? 6 : (64 - up) * 1.2;
  return across < half ? shade(RAMPS.rock, 0.1 - x / (half * 8)) : undefined;
}

/** Named for the stock things that wear them: types 54, 43, 47 and 2028. */
export const SPRITES: Readonly<Record<string, Painting>> = {
  TRE2A0: standing(160, 184, oak),
  TRE1A0: standing(112, 208, pine),
  SMITA0: standing(72, 42, (x, up) => foliage(BUSH_CROWN, x, up)),
  COLUA0: standing(20, 64, lantern),
};
