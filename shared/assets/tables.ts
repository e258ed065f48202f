/** Small fixed-layout lumps that are shown as colours or as a screen of text. */
import { viewOf } from '../base/bytes';
import { InputError } from '../base/errors';

export const TEXT_SCREEN_COLUMNS = 80;
const TEXT_SCREEN_ROWS = 25;

/** The IBM PC's character set, code page 437, apart from printable ASCII. */
const LOW_GLYPHS = ' ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼';
const HIGH_GLYPHS =
  '⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀' +
  'αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ';

/** As 0xRRGGBB. */
const TEXT_COLOURS = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
  0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

export interface TextCell {
  readonly glyph: string;
  readonly ink: number;
  readonly paper: number;
  readonly blinks: boolean;
}

/** ENDOOM and its kin, row by row. */
export function readTextScreen(data: Uint8Array): TextCell[] {
  const length = TEXT_SCREEN_COLUMNS * TEXT_SCREEN_ROWS;
  if (data.length < 2 * length) {
    throw new InputError(`a text screen takes ${2 * length} bytes, but there are ${data.length}`);
  }
  return Array.from({ length }, (_, i) => {
    const [code, style] = data.subarray(2 * i);
    return {
      glyph: LOW_GLYPHS[code] ?? HIGH_GLYPHS[code - 127] ?? String.fromCharCode(code),
      ink: TEXT_COLOURS[style & 15],
      paper: TEXT_COLOURS[(style >> 4) & 7],
      blinks: style >= 128,
    };
  });
}

export interface Light {
  /** The number that a sector names it by. */
  readonly number: number;
  /** As 0xRRGGBB. */
  readonly colour: number;
  readonly tag?: number;
}

/** Doom 64 has a LIGHTS in each map, numbered after 256 greys; the PlayStation has one in all. */
export function readLights(data: Uint8Array, isInMap: boolean): Light[] {
  const recordBytes = isInMap ? 6 : 4;
  const view = viewOf(data);
  return Array.from({ length: Math.floor(data.length / recordBytes) }, (_, i) => {
    const colour = view.getUint32(i * recordBytes) >>> 8;
    if (!isInMap) return { number: i, colour };
    return { number: 256 + i, colour, tag: view.getInt16(i * recordBytes + 4, true) };
  });
}
