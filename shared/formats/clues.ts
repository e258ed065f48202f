/** What a map's own lumps say about its game, read without decoding the map. */
import { readName, viewOf } from '../base/bytes';
import { decodeLatin1 } from '../base/text';
import type { MapClues } from '../games/detection';
import { readMapLump, type MapEntry } from './maps';

/** A few hundred elements tell the games apart as well as all of a 40 MB TEXTMAP would. */
const SAMPLED_TEXT_BYTES = 48 * 1024;
const SAMPLED_SECTORS = 100;
const SECTOR_BYTES = 26;

/** One 16-bit field of every record. */
function column(bytes: Uint8Array, recordBytes: number, offset: number): Uint16Array {
  const view = viewOf(bytes);
  const values = new Uint16Array(Math.floor(bytes.length / recordBytes));
  for (let i = 0; i < values.length; i++)
    values[i] = view.getUint16(i * recordBytes + offset, true);
  return values;
}

function sampleFlats(sectors: Uint8Array): string[] {
  const length = Math.min(SAMPLED_SECTORS, Math.floor(sectors.length / SECTOR_BYTES));
  return Array.from({ length }, (_, i) => readName(sectors, i * SECTOR_BYTES + 4).toUpperCase());
}

export function binaryClues(entry: MapEntry): MapClues {
  const [things, lines, sectors] = ['THINGS', 'LINEDEFS', 'SECTORS'].map((name) =>
    readMapLump(entry, name),
  );
  const isHexen = entry.format === 'hexen';
  const [thingBytes, typeOffset, lineBytes] = isHexen ? [20, 10, 16] : [10, 6, 14];
  const specials = column(lines, lineBytes, 6);
  return {
    flats: sampleFlats(sectors),
    thingTypes: column(things, thingBytes, typeOffset),
    thingFlags: isHexen ? [] : column(things, thingBytes, 8),
    lineSpecials: isHexen ? specials.map((word) => word & 0xff) : specials,
    lineFlags: column(lines, lineBytes, 4),
    sectorSpecials: column(sectors, SECTOR_BYTES, 22),
  };
}

/** Editors write things at one end of a TEXTMAP and sectors at the other. */
export function textClues(textmap: Uint8Array): MapClues {
  const tailStart = Math.max(SAMPLED_TEXT_BYTES, textmap.length - SAMPLED_TEXT_BYTES);
  const ends = [textmap.subarray(0, SAMPLED_TEXT_BYTES), textmap.subarray(tailStart)];
  const text = ends.map(decodeLatin1).join('').toUpperCase();
  const captured = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map((match) => match[1]);
  return {
    flats: captured(/TEXTUREFLOOR\s*=\s*"(\w{1,8})"/g),
    thingTypes: captured(/\bTYPE\s*=\s*(\d{1,5})/g).map(Number),
    thingFlags: [],
    lineSpecials: [],
    lineFlags: [],
    sectorSpecials: [],
  };
}
