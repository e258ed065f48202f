import { clamp } from '@shared/geometry/measure';
import { mix } from './noise';

type Rgb = readonly number[];

/** A run of palette entries from light to dark. */
export interface Ramp {
  readonly first: number;
  readonly count: number;
}

const colours: Rgb[] = [];

function rgb(hex: number): Rgb {
  return [hex >> 16, (hex >> 8) & 255, hex & 255];
}

function blend(a: Rgb, b: Rgb, share: number): Rgb {
  return a.map((value, channel) => Math.round(mix(value, b[channel], share)));
}

function ramp(count: number, ...stops: number[]): Ramp {
  const first = colours.length;
  for (let i = 0; i < count; i++) {
    const position = (i / Math.max(1, count - 1)) * (stops.length - 1);
    const stop = Math.floor(position);
    colours.push(blend(rgb(stops[stop]), rgb(stops[stop + 1] ?? 0), position - stop));
  }
  return { first, count };
}

/**
 * The colours are our own, but each hue lies in the index range where Doom keeps it. Played on top
 * of an IWAD, that game's weapons and status bar therefore still look like themselves.
 */
export const RAMPS = {
  black: ramp(1, 0x000000),
  peat: ramp(2, 0x20180e, 0x15100a),
  flint: ramp(1, 0x4a4b4e),
  white: ramp(1, 0xffffff),
  soot: ramp(4, 0x1c1d20, 0x07080a),
  shade: ramp(4, 0x22391f, 0x0b160d),
  bark: ramp(3, 0x52402c, 0x3c2c1d),
  tile: ramp(32, 0xf7b9a0, 0xb9583c, 0x7a3024, 0x381411),
  wood: ramp(32, 0xfbead6, 0xe0a970, 0x9a6a3e, 0x2e1f12),
  rock: ramp(32, 0xf1efea, 0xa19e98, 0x5e5d5d, 0x222429),
  grass: ramp(16, 0xb5d46c, 0x72a440, 0x3f722e, 0x15301a),
  stone: ramp(16, 0xe3d3b4, 0xa8957a, 0x554838),
  earth: ramp(8, 0xb39b70, 0x4f3f2b),
  pine: ramp(8, 0x62935a, 0x1d3d2b),
  gold: ramp(8, 0xfbe98a, 0xc79335, 0x6e3a12),
  red: ramp(24, 0xffffff, 0xf03a2c, 0xa81c18, 0x5c0f0f),
  sky: ramp(16, 0xf4f7fa, 0xb7d5ee, 0x74a9de, 0x3c73bd),
  flame: ramp(16, 0xfffaf0, 0xffc37e, 0xf58220, 0xb04c0c),
  yellow: ramp(8, 0xfffff0, 0xffe63a),
  rust: ramp(4, 0xa4420e, 0x80290a),
  loam: ramp(4, 0x4c3c29, 0x2c2015),
  water: ramp(7, 0x69aebd, 0x35748f, 0x14324d),
  night: ramp(1, 0x05070d),
  amber: ramp(2, 0xf9a24a, 0xfbe255),
  violet: ramp(5, 0xf08cf0, 0xb828bc, 0x661268),
  clay: ramp(1, 0xa87068),
} as const;

/** The entry of a ramp for a brightness from 0 to 1. */
export function shade({ first, count }: Ramp, brightness: number): number {
  return first + Math.round((1 - clamp(brightness, 0, 1)) * (count - 1));
}

/** The plain palette, then the eight for pain, four for pickups and one for the radiation suit. */
export function playpal(): Uint8Array {
  const tinted = (tint: number, shares: number[]): Rgb[] =>
    shares.flatMap((share) => colours.map((colour) => blend(colour, rgb(tint), share)));
  return Uint8Array.from(
    [
      ...tinted(0xff0000, [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]),
      ...tinted(0xe0c050, [0.1, 0.2, 0.3, 0.4]),
      ...tinted(0x00ff00, [0.12]),
    ].flat(),
  );
}
