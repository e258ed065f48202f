import { cellAt, chance, ease, fractal, noise } from './noise';
import { RAMPS, shade, type Ramp } from './palette';

/** A picture as a rule for each pixel: its palette index, or undefined where it is see-through. */
export interface Painting {
  readonly width: number;
  readonly height: number;
  paint(x: number, y: number): number | undefined;
}

type Brush = (u: number, v: number, x: number, y: number) => number;

/** The brush gets the place both as fractions of the picture and in pixels. */
function tiling(width: number, height: number, brush: Brush): Painting {
  return { width, height, paint: (x, y) => brush(x / width, y / height, x, y) };
}

function grain(x: number, y: number, strength: number): number {
  return (chance(x, y, 99) - 0.5) * strength;
}

const grass: Brush = (u, v, x, y) => {
  const isInBloom = noise(u, v, 8, 8, 3) > 0.7 && chance(x, y, 4) > 0.992;
  if (isInBloom) return shade(RAMPS.gold, 0.95);
  const tufts = noise(u, v, 128, 64, 2);
  return shade(RAMPS.grass, 0.34 + 0.3 * fractal(u, v, 8, 8, 1) + 0.2 * tufts + grain(x, y, 0.12));
};

const rock: Brush = (u, v, x, y) => {
  const rough = fractal(u, v, 8, 16, 11);
  const { tone, depth, drop } = cellAt(u + rough * 0.06, v + rough * 0.05, 4, 8, 12);
  const crack = (1 - ease(0, 0.09, depth)) * rough * 0.42;
  const light = 0.3 + 0.12 * tone + 0.36 * rough - 0.13 * drop - crack;
  return shade(RAMPS.rock, light + grain(x, y, 0.05));
};

const scree: Brush = (u, v, x, y) => {
  const isOvergrown = fractal(u, v, 8, 8, 21) + grain(x, y, 0.1) > 0.47;
  return isOvergrown ? grass(u, v, x, y) : rock(u, v, x, y);
};

const shingle: Brush = (u, v, x, y) => {
  const { tone, depth, drop } = cellAt(u, v, 16, 16, 31);
  if (tone > 0.82 && depth > 0.25) return shade(RAMPS.rock, 0.62 - 0.4 * drop);
  return shade(RAMPS.stone, 0.3 + 0.4 * fractal(u, v, 8, 8, 32) + grain(x, y, 0.16));
};

const water: Brush = (u, v, x, y) => {
  const swell = fractal(u, v, 4, 8, 41);
  const crest = 1 - ease(0, 0.1, cellAt(u + swell * 0.2, v + swell * 0.1, 4, 8, 42).depth);
  if (crest * swell > 0.6) return shade(RAMPS.sky, 0.55);
  return shade(RAMPS.water, 0.38 + 0.5 * swell + 0.16 * crest + grain(x, y, 0.1));
};

/** Courses of blocks, each lit from above and to the left. */
function masonry(ramp: Ramp, width: number, height: number, base: number, stagger = 0.5): Brush {
  return (u, v, x, y) => {
    const course = Math.floor(y / height);
    const shifted = (x + (course % 2) * width * stagger) % 128;
    const [across, down] = [shifted % width, y % height];
    const wear = fractal(u, v, 8, 8, 51);
    if (across === 0 || down === height - 1) return shade(ramp, base - 0.42 + 0.25 * wear);
    const isLit = across === 1 || down === 0;
    const isShaded = across === width - 1 || down === height - 2;
    const bevel = 0.12 * (Number(isLit) - Number(isShaded));
    const block = 0.18 * chance(Math.floor(shifted / width), course, 52);
    return shade(ramp, base - 0.22 + block + 0.28 * wear + bevel + grain(x, y, 0.07));
  };
}

const ashlar = masonry(RAMPS.stone, 32, 16, 0.68);
const greyBlocks = masonry(RAMPS.rock, 64, 32, 0.5);

const window: Brush = (u, v, x, y) => {
  const outside = Math.hypot(x - 63.5, Math.min(0, y - 52)) - 13;
  if (y >= 96 && y < 101 && outside < 8) return shade(RAMPS.stone, y < 99 ? 0.95 : 0.1);
  if (y >= 96 || outside > 5) return ashlar(u, v, x, y);
  if (outside > 0) return shade(RAMPS.stone, (outside > 4 ? 0.25 : 0.85) + grain(x, y, 0.12));
  const isLead = outside > -2 || x === 63 || x === 64 || y % 14 === 0;
  return isLead ? shade(RAMPS.soot, 1) : shade(RAMPS.gold, 0.3 + v * 0.8 + grain(x, y, 0.1));
};

const fluting: Brush = (u, v, x, y) =>
  shade(
    RAMPS.stone,
    0.62 +
      0.14 * Math.cos((x * Math.PI) / 4) +
      0.3 * fractal(u, v, 4, 2, 61) -
      (y % 32 === 31 ? 0.3 : 0),
  );

const planks: Brush = (u, v, x, y) => {
  const plank = Math.floor(x / 16);
  const veins = fractal(u, v + chance(plank, 0, 71), 16, 2, 72);
  const gap = x % 16 === 0 ? 0.2 : 0;
  return shade(
    RAMPS.wood,
    0.14 + 0.1 * chance(plank, 1, 71) + 0.28 * veins - gap + grain(x, y, 0.03),
  );
};

const roofTiles: Brush = (u, v, x, y) => {
  const curve = Math.sin(((y % 16) / 16) * Math.PI);
  const tone = chance(Math.floor(x / 16), Math.floor(y / 16), 81);
  const lap = x % 16 < 2 ? 0.16 : 0;
  return shade(RAMPS.tile, 0.3 + 0.24 * curve + 0.12 * tone + 0.14 * noise(u, v, 8, 8, 82) - lap);
};

const inlay: Brush = (u, v, x, y) => {
  const ring = Math.abs(x - 31.5) + Math.abs(y - 31.5);
  const vein = fractal(u, v, 4, 4, 91);
  if (ring < 8 || Math.abs(ring - 29) < 2) return shade(RAMPS.gold, 0.35 + 0.5 * vein);
  return ring < 29 ? shade(RAMPS.tile, 0.1 + 0.4 * vein) : shade(RAMPS.stone, 0.6 + 0.4 * vein);
};

/** A lever in a brass frame, at a standing player's eye level. */
function lever(isThrown: boolean): Brush {
  return (u, v, x, y) => {
    const [across, down] = [Math.abs(x - 31.5), y - 80];
    const outside = Math.max(across - 13, Math.abs(down) - 19);
    if (outside > 0) return greyBlocks(u, v, x, y);
    if (outside > -3) return shade(RAMPS.gold, 0.55 - down / 70 + grain(x, y, 0.15));
    const knob = Math.hypot(across, down - (isThrown ? 8 : -8));
    if (knob < 5.5) return shade(isThrown ? RAMPS.grass : RAMPS.red, 0.85 - knob / 12);
    return across < 2 && Math.abs(down) < 12 ? shade(RAMPS.soot, 0) : shade(RAMPS.rock, 0.12);
  };
}

/** The room with the dais uses names from Doom II, so that it plays in any port. */
export const TEXTURES: Readonly<Record<string, Painting>> = {
  MEADOW: tiling(256, 256, grass),
  CRAG: tiling(256, 256, rock),
  SCREE: tiling(256, 256, scree),
  SHINGLE: tiling(128, 128, shingle),
  RIVER: tiling(128, 128, water),
  ASHLAR: tiling(128, 128, ashlar),
  LANCET: tiling(128, 128, window),
  FLUTING: tiling(64, 64, fluting),
  PLANKS: tiling(128, 128, planks),
  ROOFTILE: tiling(128, 128, roofTiles),
  STONE2: tiling(128, 128, greyBlocks),
  STEP1: tiling(32, 16, masonry(RAMPS.stone, 32, 8, 0.7)),
  SW1STON1: tiling(64, 128, lever(false)),
  SW2STON1: tiling(64, 128, lever(true)),
};

export const FLATS: Readonly<Record<string, Painting>> = {
  F_SKY1: tiling(64, 64, () => shade(RAMPS.sky, 0.4)),
  FLAGS: tiling(64, 64, masonry(RAMPS.stone, 32, 32, 0.6, 0)),
  INLAY: tiling(64, 64, inlay),
  BOARDS: tiling(64, 64, planks),
};
