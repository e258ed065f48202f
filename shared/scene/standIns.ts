/** Pictures for what the resources lack, drawn so that shapes and names still tell apart. */
import type { TrueColourPicture } from '../assets/picture';

type Rgb = readonly [number, number, number];
type Pixel = readonly [number, number, number, number];

const CLEAR: Pixel = [0, 0, 0, 0];
const SIDE = 64;

function painted(
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => Pixel,
): TrueColourPicture {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const pixel = pixelAt(i % width, Math.floor(i / width));
    for (let channel = 0; channel < 4; channel++) rgba[i * 4 + channel] = pixel[channel];
  }
  return { width, height, left: width / 2, top: height, rgba: new Uint8Array(rgba.buffer) };
}

function shaded([red, green, blue]: Rgb, light: number): Pixel {
  return [red * light, green * light, blue * light, 255];
}

function hashOf(name: string): number {
  let hash = 2166136261;
  for (let i = 0; i < name.length; i++) hash = Math.imul(hash ^ name.charCodeAt(i), 16777619);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** The hue in degrees and the saturation that common words in names suggest. */
const MATERIALS: readonly (readonly [RegExp, number, number])[] = [
  [/GRAS|GRS|LEAF|BUSH|HEDGE|MOSS|VINE|NUKAGE|SLIME|GFZFLR0[1-9]/, 105, 0.45],
  [/WATER|WATR|WAWA|FALL|ICE/, 208, 0.55],
  [/LAVA|FIRE|BLOOD/, 14, 0.7],
  [/SAND|DESERT/, 44, 0.42],
  [/WOOD|DIRT|MUD|ROCK|BROWN|BRICK|CLIFF|TREE/, 28, 0.38],
  [/SNOW|STONE|METAL|STEEL|GRAY|GREY|MARB|CEMENT/, 215, 0.08],
];

function colourOf(hueDegrees: number, saturation: number, value: number): Rgb {
  const channel = (offset: number): number => {
    const sixth = (offset + hueDegrees / 60 + 6) % 6;
    return 255 * value * (1 - saturation * Math.max(0, Math.min(sixth, 4 - sixth, 1)));
  };
  return [channel(5), channel(3), channel(1)];
}

function colourForName(name: string): Rgb {
  const hash = hashOf(name);
  const material = MATERIALS.find(([words]) => words.test(name));
  const hue = material ? material[1] + (hash % 25) - 12 : hash % 360;
  const saturation = material?.[2] ?? 0.12 + ((hash >>> 9) % 20) / 100;
  return colourOf(hue, saturation, 0.52 + ((hash >>> 16) % 26) / 100);
}

/** Tiles for a flat and courses of blocks for a wall, in a colour and size that follow the name. */
export function standIn(name: string, isWall: boolean): TrueColourPicture {
  const colour = colourForName(name);
  const hash = hashOf(name);
  const blockWidth = 32 << ((hash >>> 24) & 1);
  const blockHeight = isWall ? 16 << ((hash >>> 25) & 1) : blockWidth;
  return painted(SIDE, SIDE, (x, y) => {
    const course = Math.floor(y / blockHeight);
    const across = (x + (isWall ? (course * blockWidth) / 2 : 0)) % SIDE;
    if (across % blockWidth === 0 || y % blockHeight === 0) return shaded(colour, 0.78);
    const block = (Math.floor(across / blockWidth) + course) % 2;
    const grain = (Math.imul(x * 73 + y * 151 + hash, 2654435761) >>> 28) / 400;
    return shaded(colour, 0.94 + block * 0.06 + grain);
  });
}

/** A two-sided middle is mostly a fence or foliage, so its stand-in must not block the view. */
export function standInLattice(name: string): TrueColourPicture {
  const colour = colourForName(name);
  return painted(SIDE, SIDE, (x, y) => {
    const isBar = (x + y) % 16 < 2 || (x - y + SIDE) % 16 < 2 || y < 2 || y >= SIDE - 2;
    return isBar ? shaded(colour, 1) : CLEAR;
  });
}

export function standInSky(): TrueColourPicture {
  const [zenith, horizon]: Rgb[] = [
    [62, 104, 168],
    [178, 200, 222],
  ];
  return painted(4, 128, (_, y) => {
    const share = Math.min(1, y / 100) ** 2;
    const [red, green, blue] = zenith.map((from, i) => from + (horizon[i] - from) * share);
    return [red, green, blue, 255];
  });
}

const QUESTION_MARK = ['.###.', '#...#', '....#', '..##.', '..#..', '.....', '..#..'];
const EXCLAMATION_MARK = ['..#..', '..#..', '..#..', '..#..', '..#..', '.....', '..#..'];

/** A 32-pixel tile with a glyph on it. */
function badge(glyph: readonly string[], colour: Rgb, x: number, y: number): Pixel {
  const row = glyph[Math.floor(((y & 31) - 5) / 3)];
  return shaded(colour, row?.[Math.floor(((x & 31) - 8) / 3)] === '#' ? 1 : 0.12);
}

/**
 * A name that the game will not find. Between its stripes it keeps a colour of its own, so that a
 * map whose texture pack is not loaded can still be read.
 */
export function unknownPicture(name: string): TrueColourPicture {
  const [magenta, colour]: Rgb[] = [[255, 40, 220], colourForName(name)];
  return painted(SIDE, SIDE, (x, y) => {
    if (x >> 5 === 0 && y >> 5 === 0) return badge(QUESTION_MARK, magenta, x, y);
    return shaded((x + y) % 32 < 8 ? magenta : colour, 1);
  });
}

/** A wall that shows but has no texture. */
export function missingPicture(): TrueColourPicture {
  const orange: Rgb = [255, 130, 20];
  return painted(SIDE, SIDE, (x, y) =>
    (x ^ y) & 32 ? badge(EXCLAMATION_MARK, orange, x, y) : shaded(orange, 1),
  );
}

/** A gem that stands for a thing without a sprite, coloured by the thing's category. */
export function thingMarker(category: string): TrueColourPicture {
  const colour = colourOf(hashOf(category) % 360, 0.62, 1);
  const gem = painted(32, 48, (x, y) => {
    const [across, down] = [x - 15.5, y - 17.5];
    const reach = Math.abs(across) / 16 + (down < 0 ? -down / 18 : down / 30);
    if (reach > 1) return CLEAR;
    if (reach > 0.86) return shaded(colour, 0.25);
    return shaded(colour, (across < 0 ? 1 : 0.8) * (down < 0 ? 1 : 0.78));
  });
  return { ...gem, scaleX: 1.75, scaleY: 1.75 };
}

export type MarkShape = 'blank' | 'dot' | 'ring' | 'alert';

/** White shapes with a dark rim, to be tinted, for handles and the like. */
export function markPicture(shape: MarkShape): TrueColourPicture {
  const white: Rgb = [255, 255, 255];
  return painted(32, 32, (x, y) => {
    const radius = shape === 'blank' ? 0 : Math.hypot(x - 15.5, y - 15.5);
    const isGlyph =
      shape === 'alert' && Math.abs(x - 15.5) < 2 && y > 6 && y < 25 && (y < 19 || y > 20);
    if (radius > 15.5) return CLEAR;
    return shaded(white, radius > 12.5 || isGlyph || (shape === 'ring' && radius < 7) ? 0.1 : 1);
  });
}
