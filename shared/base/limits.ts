/** What any input may ask of us. Each is well above real use, and docs/formats.md lists them. */
import { InputError } from './errors';
import { figure } from './figures';

const MIB = 1024 * 1024;

/** A file on disk, as read or as written. */
export const MAX_FILE_BYTES = 2000 * MIB;
/** Lumps in a WAD, entries in a zip or files in a folder. */
export const MAX_LUMPS = 500_000;
/** One lump once unpacked. */
export const MAX_LUMP_BYTES = 512 * MIB;
/** A zip may unpack to this much whatever its size, and to more only at a ratio that real data has. */
export const INFLATION_LIMITS = { freeBytes: 64 * MIB, entryRatio: 500, archiveRatio: 200 };
/** The map WADs inside one archive once unpacked, all of which are opened to list its maps. */
export const MAX_NESTED_BYTES = 1024 * MIB;
/** Elements of one kind in one map. */
export const MAX_ELEMENTS = 2_000_000;
/** Fields in one block of a TEXTMAP, or outside all blocks. */
export const MAX_BLOCK_FIELDS = 4096;
/** One string in a TEXTMAP. */
export const MAX_STRING_BYTES = MIB;
/** Sectors in a map for which a REJECT is written: the table grows with their square, to 128 MiB. */
export const MAX_REJECT_SECTORS = 32_768;

/** One tag's 3D floors times its sectors. Past that only the first few are drawn. */
export const CONTROL_LIMITS = { timesSectors: 500_000, always: 16 };

/** Pictures: no graphics card that we must run on takes a longer side. */
export const MAX_PICTURE_SIDE = 16384;
export const MAX_PICTURE_PIXELS = 4096 * 8192;
/** Patches in all the textures of one TEXTURE1, whose entries may overlap to count more. */
export const MAX_TEXTURE_PATCHES = 1_000_000;
/** The pixels of all the patches of one texture; any further patches are left out. */
export const MAX_COMPOSED_PIXELS = 4 * MAX_PICTURE_PIXELS;

/** Imported drawings: the file, its segments once blocks are expanded, and blocks within blocks. */
export const DRAWING_LIMITS = {
  bytes: 64 * MIB,
  segments: 250_000,
  nesting: 100,
  /** Pairs of segments that cross, and pairs whose boxes touch. */
  crossings: 100_000,
  neighbours: 5_000_000,
};
/** Imported terrain: a heightmap's longer side in pixels, and an OBJ file and its triangles. */
export const TERRAIN_LIMITS = { side: 4097, bytes: 128 * MIB, triangles: 2_500_000 };

/** A game configuration: one file, all its settings once includes are expanded, and their depth. */
export const CONFIG_LIMITS = { bytes: 16 * MIB, settings: 2_000_000, files: 500, nesting: 64 };

/** A script, or an import's mapping file. */
export const MAX_SCRIPT_BYTES = 16 * MIB;

/** `what` is a plural, as in "lumps" or "bytes". */
export function overLimit(amount: number, limit: number, what: string): InputError {
  const [had, allowed] = [amount, limit].map(figure);
  return new InputError(`${had} ${what} are more than the limit of ${allowed}`);
}

export function expectWithin(amount: number, limit: number, what: string): void {
  if (!(amount <= limit)) throw overLimit(amount, limit, what);
}

/** For refusing a text before parsing it, which takes many times its size. `pattern` is global. */
export function matchesMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  if (text.length <= limit) return false;
  const counter = new RegExp(pattern);
  let count = 0;
  while (count <= limit && counter.test(text)) count++;
  return count > limit;
}
