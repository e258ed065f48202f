import type { Resources } from '../assets/resources';
import type { Fields, Sector } from '../base/elements';
import { numberOf } from '../games/game';
import { lookRules } from '../games/rules/look';
import { clamp } from '../geometry/measure';
import { PART_FIELDS } from '../geometry/pegging';
import type { Wall } from '../geometry/walls';
import type { MapDocument } from '../map/document';
import { numberIn } from '../map/fields';
import type { WallPart } from '../map/selection';

/** A pixel of colour c shows as c × tint + |c| × wash, going over to `fade` with darkness. */
export interface Lighting {
  /** From 0 to 255. */
  readonly level: number;
  readonly tint: number;
  readonly wash: number;
  readonly fade: number;
  /** Three bytes: the colormap rows at which fading starts and ends, and how far it goes. */
  readonly fadeCurve: number;
}

/** The five things in a sector that Doom 64 and GZDoom colour separately. */
export type Tints = Record<'floor' | 'ceiling' | 'things' | 'wallTop' | 'wallBottom', number>;

export const WHITE = 0xffffff;
const SRB2_FULL_STRENGTH = 25;

function packed(red: number, green: number, blue: number): number {
  const byte = (value: number): number => clamp(Math.round(value), 0, 255);
  return (byte(red) << 16) | (byte(green) << 8) | byte(blue);
}

function combined(a: number, b: number, combine: (a: number, b: number) => number): number {
  const channel = (shift: number): number => combine((a >> shift) & 255, (b >> shift) & 255);
  return packed(channel(16), channel(8), channel(0));
}

export function mixed(from: number, to: number, share: number): number {
  return from === to ? from : combined(from, to, (a, b) => a + (b - a) * share);
}

export function multiplied(a: number, b: number): number {
  if (a === WHITE || b === WHITE) return a & b;
  return combined(a, b, (x, y) => (x * y) / 255);
}

export const FULL_LIGHT: Lighting = {
  level: 255,
  tint: WHITE,
  wash: 0,
  fade: 0,
  fadeCurve: packed(0, 32, 255),
};

const NO_TINTS: Tints = {
  floor: WHITE,
  ceiling: WHITE,
  things: WHITE,
  wallTop: WHITE,
  wallBottom: WHITE,
};

function colourIn(record: Fields, name: string, fallback: number): number {
  return numberIn(record, name, fallback) & WHITE;
}

function srb2Lighting(level: number, colormap: Fields): Lighting {
  const strengthOf = (name: string): number =>
    clamp(numberIn(colormap, name, SRB2_FULL_STRENGTH) / SRB2_FULL_STRENGTH, 0, 1);
  const strength = colormap.lightcolor === undefined ? 0 : strengthOf('lightalpha');
  const start = numberIn(colormap, 'fadestart');
  const end = Math.max(start, numberIn(colormap, 'fadeend', 31)) + 1;
  return {
    level,
    tint: mixed(WHITE, 0, strength),
    wash: mixed(0, colourIn(colormap, 'lightcolor', 0), strength),
    fade: colourIn(colormap, 'fadecolor', 0),
    fadeCurve: packed(start, end, 255 * strengthOf('fadealpha')),
  };
}

/** Reads sectors' light and colour in the way of the map's game. */
export class Lights {
  private readonly colouring;
  /** The console games' table of colours, with the bytes that each of its records takes. */
  private readonly table: { bytes: Uint8Array; stride: number } | undefined;

  constructor(
    private readonly map: MapDocument,
    resources: Resources,
  ) {
    this.colouring = lookRules(map.game).colouring;
    const bytes =
      this.colouring === 'psx'
        ? resources.lump('LIGHTS')?.lump.read()
        : map.origin.lumps.find((lump) => lump.name === 'LIGHTS')?.data;
    this.table = bytes && { bytes, stride: this.colouring === 'psx' ? 4 : 6 };
  }

  /** `colormap` holds SRB2's colour fields, where a line brings them from elsewhere. */
  of(sector: Sector, colormap: Fields = sector): Lighting {
    if (this.colouring === 'doom64') return FULL_LIGHT;
    const level = numberOf(this.map.game, 'sector', sector, 'lightlevel');
    if (this.colouring === 'srb2') return srb2Lighting(level, colormap);
    if (this.colouring === 'psx') {
      return { ...FULL_LIGHT, level, tint: this.colourAt(numberIn(sector, 'color')) };
    }
    const colour = colourIn(sector, 'lightcolor', WHITE);
    const greyness = clamp(numberIn(sector, 'desaturation'), 0, 1);
    return {
      ...FULL_LIGHT,
      level,
      tint: greyness ? mixed(colour, 0, greyness) : colour,
      wash: greyness && mixed(0, colour, greyness / Math.sqrt(3)),
      fade: colourIn(sector, 'fadecolor', 0),
    };
  }

  tintsOf(sector: Sector): Tints {
    const isIndexed = this.colouring === 'doom64';
    if (!isIndexed && this.map.format !== 'udmf') return NO_TINTS;
    const tint = (indexField: string, colourField: string): number =>
      isIndexed
        ? this.colourAt(numberIn(sector, indexField))
        : colourIn(sector, colourField, WHITE);
    return {
      floor: tint('colorfloor', 'color_floor'),
      ceiling: tint('colorceiling', 'color_ceiling'),
      things: tint('colorthings', 'color_sprites'),
      wallTop: tint('colorwalltop', 'color_walltop'),
      wallBottom: tint('colorwallbottom', 'color_wallbottom'),
    };
  }

  /** The colour that a console sector's number stands for. */
  colourAt(index: number): number {
    if (this.colouring === 'psx') return index === 0 ? WHITE : this.listed(index);
    return index < 256 ? packed(index, index, index) : this.listed(index - 256);
  }

  /** How many numbers stand for a colour, from 0. */
  get count(): number {
    const listed = this.table ? Math.floor(this.table.bytes.length / this.table.stride) : 0;
    return this.colouring === 'psx' ? clamp(listed, 1, 256) : Math.min(256 + listed, 0x10000);
  }

  private listed(index: number): number {
    const at = index * (this.table?.stride ?? 0);
    const record = this.table?.bytes.subarray(at, at + 3);
    return record?.length === 3 ? packed(record[0], record[1], record[2]) : WHITE;
  }
}

/** A level after a pair of fields such as `lightfloor` and `lightfloorabsolute`. */
export function adjustedLevel(
  level: number,
  record: Fields,
  field: string,
  absolute: string,
): number {
  return numberIn(record, field) + (record[absolute] ? 0 : level);
}

/** A wall's light: its side's and its part's own, and the contrast between the two axes. */
export function wallLevel(wall: Wall, part: WallPart, lighting: Lighting): number {
  const { sidedef, start, end } = wall;
  const { light, lightAbsolute } = PART_FIELDS[part];
  const ofSide = adjustedLevel(lighting.level, sidedef, 'light', 'lightabsolute');
  const level = adjustedLevel(ofSide, sidedef, light, lightAbsolute);
  const isPlain = sidedef.nofakecontrast || sidedef.lightabsolute || sidedef[lightAbsolute];
  if (isPlain || lighting.fade || lighting.wash) return level;
  const { contrast } = lookRules(wall.game);
  if (sidedef.smoothlighting) {
    const turn = Math.atan2(Math.abs(end.y - start.y), Math.abs(end.x - start.x)) / (Math.PI / 2);
    return level + contrast * (2 * turn - 1);
  }
  return level + contrast * (Number(start.x === end.x) - Number(start.y === end.y));
}

const SUN = { x: -0.45, y: 0.3, z: 0.84 };

/** A tint that tells apart, by which way they face, surfaces that have only stand-in pictures. */
export function sunShade(x: number, y: number, z: number): number {
  const facing = (x * SUN.x + y * SUN.y + Math.abs(z) * SUN.z) / Math.hypot(x, y, z);
  return mixed(0, WHITE, Math.min(1, (z < 0 ? 0.56 : 0.76) + facing * 0.26));
}
