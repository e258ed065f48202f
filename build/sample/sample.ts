import { newLump, type Archive, type Lump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { buildColormap, PALETTE_BYTES } from '@shared/assets/palette';
import { maskIfHoled, type IndexedPicture } from '@shared/assets/picture';
import { encodePatch } from '@shared/assets/pictures/patch';
import { encodeFlat } from '@shared/assets/pictures/raw';
import { NO_BYTES } from '@shared/base/bytes';
import { encodeText } from '@shared/base/text';
import { buildMap } from '@shared/builders/build';
import { packMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import { makeDaisRoom } from './dais';
import { playpal } from './palette';
import { sky } from './sky';
import { SPRITES } from './sprites';
import { FLATS, TEXTURES, type Painting } from './surfaces';
import { makeValley } from './valley';

const MAP_INFO = `map MAP01 "River Keep"
{
  sky1 = "SKY1"
  next = "MAP02"
}

map MAP02 "The Room with the Dais"
{
  next = "MAP01"
}
`;

/** A sprite stands this far into the ground, so that it does not float on a slope. */
const ROOT_DEPTH = 4;

function pictureOf({ width, height, paint }: Painting): IndexedPicture {
  const [indices, mask] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let at = 0; at < indices.length; at++) {
    const index = paint(at % width, Math.floor(at / width));
    indices[at] = index ?? 0;
    mask[at] = Number(index !== undefined);
  }
  return { width, height, left: 0, top: 0, indices, mask: maskIfHoled(mask) };
}

function encodeSprite(picture: IndexedPicture): Uint8Array {
  return encodePatch({ ...picture, left: picture.width / 2, top: picture.height - ROOT_DEPTH });
}

function between(
  [start, end]: readonly [string, string],
  paintings: Readonly<Record<string, Painting>>,
  encode: (picture: IndexedPicture) => Uint8Array,
): Lump[] {
  const lumps = Object.entries(paintings).map(([name, art]) =>
    newLump(name, encode(pictureOf(art))),
  );
  return [newLump(start, NO_BYTES), ...lumps, newLump(end, NO_BYTES)];
}

function withMap(archive: Archive, map: MapDocument): Archive {
  return addMap(archive, map.name, buildMap(packMap(map), {}).lumps);
}

/** The archive that the start screen offers. Everything in it is made here, so it needs no IWAD. */
export function makeSample(): Uint8Array {
  const maps = [makeValley('MAP01'), makeDaisRoom('MAP02')].reduce(
    withMap,
    newArchive('sample.wad', 'pwad'),
  );
  const palettes = playpal();
  const lumps = [
    ...maps.lumps,
    newLump('ZMAPINFO', encodeText(MAP_INFO)),
    newLump('PLAYPAL', palettes),
    newLump('COLORMAP', buildColormap(palettes.subarray(0, PALETTE_BYTES))),
    // A TEXTURE1 would hide the IWAD's own from the DOS game, which then refuses to start.
    ...between(['TX_START', 'TX_END'], { ...TEXTURES, SKY1: sky() }, encodePatch),
    // That game adds a PWAD's flats to its own only with this odd pair of markers.
    ...between(['FF_START', 'F_END'], FLATS, encodeFlat),
    ...between(['SS_START', 'SS_END'], SPRITES, encodeSprite),
  ];
  return writeArchive(newArchive(maps.name, 'pwad', lumps));
}
