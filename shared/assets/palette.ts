import { viewOf } from '../base/bytes';
import { InputError } from '../base/errors';

/** 256 colours as red, green and blue bytes. */
export type Palette = Uint8Array;

export const PALETTE_BYTES = 768;
export const LIGHT_ROWS = 32;
export const DOOM64_PALETTE_LUMP_BYTES = 520;
const CONSOLE_PALETTE_BYTES = 512;
const PSX_PALETTE_COUNTS = [20, 26];

/** The lowest five bits, as a byte. */
function widened(bits: number): number {
  return Math.round(((bits & 31) * 255) / 31);
}

/** The PlayStation's colours have five bits each, red lowest. */
function widenPsxColours(data: Uint8Array): Uint8Array {
  const view = viewOf(data);
  return Uint8Array.from({ length: (data.length / 2) * 3 }, (_, i) => {
    const colour = view.getUint16(Math.floor(i / 3) * 2, true);
    return widened(colour >> (5 * (i % 3)));
  });
}

/** Doom 64's colours are big-endian, five bits each with red highest, then one for opacity. */
export function doom64Colours(data: Uint8Array, count: number): Uint8Array {
  if (data.length < 2 * count) throw new InputError(`it ends before its ${count} colours do`);
  return Uint8Array.from({ length: 4 * count }, (_, i) => {
    const colour = viewOf(data).getUint16(2 * (i >> 2));
    return i % 4 === 3 ? (colour & 1) * 255 : widened(colour >> (11 - 5 * (i % 4)));
  });
}

/** The palettes of a PLAYPAL. The first is the usual one; the rest tint the screen. */
export function readPalettes(data: Uint8Array): Palette[] {
  if (data.length === DOOM64_PALETTE_LUMP_BYTES) {
    return [doom64Colours(data.subarray(8), 256).filter((_, i) => i % 4 < 3)];
  }
  const isPsx = PSX_PALETTE_COUNTS.includes(data.length / CONSOLE_PALETTE_BYTES);
  const colours = isPsx ? widenPsxColours(data) : data;
  const count = Math.floor(colours.length / PALETTE_BYTES);
  if (count === 0) {
    throw new InputError(`a palette takes ${PALETTE_BYTES} bytes, but there are ${data.length}`);
  }
  return Array.from({ length: count }, (_, i) =>
    colours.subarray(i * PALETTE_BYTES, (i + 1) * PALETTE_BYTES),
  );
}

/** The brightest colour of each run of sixteen shades, after two runs of grey. */
const RAMPS = [
  0xff5a4a, 0xffb08a, 0xe8b878, 0xb88858, 0xff9430, 0xffe860, 0xb8c070, 0x70e060, 0x58a870,
  0x68e0d8, 0x78b0ff, 0x4858ff, 0xb8c4dc, 0xe078e8,
];

let ownPalette: Palette | undefined;

/** A general-purpose palette, for when no loaded archive has one. */
export function fallbackPalette(): Palette {
  ownPalette ??= Uint8Array.from({ length: PALETTE_BYTES }, (_, i) => {
    const index = Math.floor(i / 3);
    if (index < 32) return Math.round((index * 255) / 31);
    const brightest = (RAMPS[(index >> 4) - 2] >> (16 - 8 * (i % 3))) & 255;
    return Math.round((brightest * (16 - (index & 15))) / 16);
  });
  return ownPalette;
}

export type ColourMatcher = (red: number, green: number, blue: number) => number;

const REMEMBERED_MATCHES = 1 << 18;

/** Finds a colour's nearest palette index; of two equally near, the lower. */
export function colourMatcher(palette: Palette): ColourMatcher {
  const matches = new Map<number, number>();
  return (red, green, blue) => {
    const key = (red << 16) | (green << 8) | blue;
    let best = matches.get(key);
    if (best !== undefined) return best;
    best = 0;
    for (let index = 0, least = Infinity; index < 256 && least > 0; index++) {
      const r = palette[index * 3] - red;
      const g = palette[index * 3 + 1] - green;
      const b = palette[index * 3 + 2] - blue;
      // The eye is keenest on green and dullest on blue.
      const distance = 3 * r * r + 4 * g * g + 2 * b * b;
      if (distance < least) {
        least = distance;
        best = index;
      }
    }
    if (matches.size < REMEMBERED_MATCHES) matches.set(key, best);
    return best;
  };
}

/** A COLORMAP for any palette: 32 rows from bright to dark, invulnerability's, and a black one. */
export function buildColormap(palette: Palette): Uint8Array {
  const match = colourMatcher(palette);
  return Uint8Array.from({ length: (LIGHT_ROWS + 2) * 256 }, (_, i) => {
    const row = i >> 8;
    const [red, green, blue] = palette.subarray((i & 255) * 3);
    if (row === LIGHT_ROWS) {
      const grey = 255 - Math.round(0.3 * red + 0.59 * green + 0.11 * blue);
      return match(grey, grey, grey);
    }
    const light = Math.max(0, 1 - row / LIGHT_ROWS);
    return match(Math.round(red * light), Math.round(green * light), Math.round(blue * light));
  });
}
