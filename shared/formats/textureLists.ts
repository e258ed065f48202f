import type { Archive } from '../archive/archive';
import { viewOf } from '../base/bytes';
import type { TextureNumbers } from '../games/game';
import { readMapLump, type MapEntry } from './maps';

/** No cartridge has this many textures, while hashes spread over all 16 bits. */
const MAX_TEXTURE_INDEX = 2048;
const DOOM64_SECTOR_BYTES = 24;
const DOOM64_FLAT_OFFSETS = [4, 6];

/** The names behind the texture numbers of a map that is, or is about to be, in a console format. */
export function textureNumbersFor(
  entry: Pick<MapEntry, 'format' | 'lumps'>,
  archives: readonly Archive[],
): TextureNumbers | undefined {
  if (entry.format !== 'psx-final' && entry.format !== 'doom64') return undefined;
  const lists = archives.map((archive) => namesBetween(archive, 'T_START', 'T_END'));
  if (entry.format === 'doom64' && isHashed(entry)) {
    const walls = [...new Set(lists.flat())];
    return walls.length > 0 ? { isHashed: true, walls } : undefined;
  }
  // An index counts in the one WAD that the console loads.
  const main = lists.findIndex((names) => names.length > 0);
  if (main < 0) return { isHashed: false, walls: [] };
  if (entry.format === 'doom64') return { isHashed: false, walls: lists[main] };
  const flats = namesBetween(archives[main], 'F_START', 'F_END');
  return { isHashed: false, walls: lists[main], flats };
}

function namesBetween(archive: Archive, first: string, last: string): string[] {
  const names = archive.lumps.map((lump) => lump.name.toUpperCase());
  const start = names.indexOf(first);
  const end = start < 0 ? -1 : names.indexOf(last, start);
  return end < 0 ? [] : names.slice(start + 1, end);
}

/** Nothing in a Doom 64 map says which it holds. A map with no sectors yet is taken to be hashed. */
function isHashed(entry: Pick<MapEntry, 'lumps'>): boolean {
  const sectors = readMapLump(entry, 'SECTORS');
  if (sectors.length < DOOM64_SECTOR_BYTES) return true;
  const view = viewOf(sectors);
  for (let at = 0; at + DOOM64_SECTOR_BYTES <= sectors.length; at += DOOM64_SECTOR_BYTES) {
    const numbers = DOOM64_FLAT_OFFSETS.map((offset) => view.getUint16(at + offset, true));
    if (numbers.some((number) => number > MAX_TEXTURE_INDEX)) return true;
  }
  return false;
}
