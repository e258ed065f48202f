import { newLump, withLumps } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { encodeText } from '@shared/base/text';
import { buildMap } from '@shared/builders/build';
import { packMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import { roomWithDais } from './maps';

/** A PWAD with the room with the dais as a built MAP01, and a text lump after it. */
export function daisWad(map = roomWithDais(), note = 'A room with a dais') {
  const { lumps } = buildMap(packMap(map), {});
  const wad = addMap(newArchive('dais.wad', 'pwad'), 'MAP01', lumps);
  return writeArchive(withLumps(wad, [...wad.lumps, newLump('README', encodeText(note))]));
}
