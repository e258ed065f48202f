/** Finds a map's lumps by name, and puts built ones where engines look for them. */
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import type { PackedMap } from '../map/packed';

type Named = Pick<NamedBytes, 'name'>;

/** Engines find a binary map's lumps by position. */
const BINARY_ORDER =
  'THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP LEAFS'.split(' ');
const TREE = /^(SEGS|SSECTORS|NODES|LEAFS|ZNODES|GL_(VERT|SEGS|SSECT|NODES|PVS))$/i;
const TABLES = /^(REJECT|BLOCKMAP)$/i;

/** Empty where the map has no such lump. */
export function lumpOf({ lumps }: Pick<PackedMap, 'lumps'>, name: string): Uint8Array {
  return lumps.find((lump) => lump.name === name)?.data ?? NO_BYTES;
}

/** Whether it holds the nodes, or is numbered by them. */
export function isTreeLump({ name }: Named): boolean {
  return TREE.test(name);
}

export function isGlMarker({ name }: Named, index: number, lumps: readonly Named[]): boolean {
  return /^GL_/i.test(name) && lumps[index + 1]?.name.toUpperCase() === 'GL_VERT';
}

export function isBuilt(lump: Named, index: number, lumps: readonly Named[]): boolean {
  return isTreeLump(lump) || TABLES.test(lump.name) || isGlMarker(lump, index, lumps);
}

/** A lump that the map lacks goes after the last one that should precede it. */
function placeInBinary(lumps: NamedBytes[], lump: NamedBytes): void {
  const own = lumps.findIndex(({ name }) => name === lump.name);
  const rank = BINARY_ORDER.indexOf(lump.name);
  const earlier = BINARY_ORDER.slice(0, rank);
  if (own >= 0) lumps[own] = lump;
  else if (rank < 0) lumps.push(lump);
  else lumps.splice(lumps.findLastIndex(({ name }) => earlier.includes(name)) + 1, 0, lump);
}

function placeInText(lumps: NamedBytes[], lump: NamedBytes): void {
  const own = lumps.findIndex(({ name }) => name === lump.name);
  const after = lumps.findLastIndex(({ name }) => name === 'TEXTMAP' || name === 'ZNODES');
  if (own >= 0) lumps[own] = lump;
  else lumps.splice(after + 1, 0, lump);
}

/** The map's lumps with `built` in place of all that any builder made before. */
export function withBuiltLumps(
  map: Pick<PackedMap, 'lumps'>,
  built: readonly NamedBytes[],
): NamedBytes[] {
  const isText = map.lumps.some(({ name }) => name.toUpperCase() === 'TEXTMAP');
  const staysInPlace = ({ name }: NamedBytes): boolean =>
    !name.startsWith('GL_') && built.some((lump) => lump.name === name);
  const lumps = map.lumps.filter(
    (lump, index) => staysInPlace(lump) || !isBuilt(lump, index, map.lumps),
  );
  for (const lump of built) (isText ? placeInText : placeInBinary)(lumps, lump);
  return lumps;
}
