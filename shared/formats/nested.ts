/** WADs inside an archive: a PK3's or a folder's map files, and Doom 64's map lumps. */
import { isWad, type Archive, type Lump } from '../archive/archive';
import { readArchive, renamed } from '../archive/container';
import { looksLikeWad } from '../archive/wad';
import { InputError } from '../base/errors';
import { MAX_LUMP_BYTES, MAX_NESTED_BYTES, overLimit } from '../base/limits';
import { remembered } from '../base/remembered';

export interface Nested {
  readonly holder: Lump;
  readonly wad: Archive;
}

/** Final Doom for the PlayStation calls its map WADs .ROM. */
const WAD_FILE = /\.(wad|rom)$/i;
const MAP_LUMP = /^MAP\w\w$/i;
const MAP_FILE = /^(maps\/(?:.*\/)?)([^/]+)(\.\w+)$/i;

/** An edit of an archive keeps most lumps, so most of its nested WADs are open already. */
const opened = new WeakMap<Lump, Archive | InputError | undefined>();

/** One level deep, which is as far as engines look for a map. */
export function nestedWads(archive: Archive): { wads: Nested[]; faults: InputError[] } {
  const wads: Nested[] = [];
  const faults: InputError[] = [];
  const pattern = isWad(archive) ? MAP_LUMP : WAD_FILE;
  const holders = archive.lumps.filter(({ name, size }) => size > 0 && pattern.test(name));
  const tooMuch = excessOf(holders);
  if (tooMuch) return { wads, faults: [tooMuch.within({ file: archive.name })] };
  for (const holder of holders) {
    const wad = remembered(opened, holder, () => open(archive, holder));
    if (wad instanceof InputError) faults.push(wad);
    else if (wad) wads.push({ holder, wad });
  }
  return { wads, faults };
}

/** One that is too large alone is refused by itself, and does not count against the others. */
function excessOf(holders: readonly Lump[]): InputError | undefined {
  const bytes = holders.reduce((sum, { size }) => (size > MAX_LUMP_BYTES ? sum : sum + size), 0);
  return bytes > MAX_NESTED_BYTES
    ? overLimit(bytes, MAX_NESTED_BYTES, 'bytes of nested WADs')
    : undefined;
}

function open(archive: Archive, holder: Lump): Archive | InputError | undefined {
  const path = `${archive.name}: ${holder.name}`;
  try {
    const bytes = holder.read();
    if (looksLikeWad(bytes)) return readArchive(path, bytes);
    // A marker may hold scripts, and other folders may hold anything.
    if (MAP_FILE.test(holder.name)) throw new InputError('not a WAD', { offset: 0 });
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.within({ file: path });
    throw error;
  }
}

/** Engines call a nested map after what holds it, unless that is a WAD loaded for its own sake. */
export function mapNameOfHolder({ name }: Lump): string | undefined {
  return (MAP_LUMP.test(name) ? name : MAP_FILE.exec(name)?.[2])?.toUpperCase();
}

export function renamedHolder(holder: Lump, mapName: string): Lump {
  const parts = MAP_FILE.exec(holder.name);
  if (parts) return renamed(holder, `${parts[1]}${mapName}${parts[3]}`);
  if (MAP_LUMP.test(mapName)) return renamed(holder, mapName);
  throw new InputError('a map that is nested in a lump must be named like MAP01', { map: mapName });
}
