import { bytesOf, type Archive, type Lump } from '../archive/archive';
import { joinBytes, NO_BYTES, sameBytes, type NamedBytes } from '../base/bytes';
import { isBuilt, isGlMarker, isTreeLump, lumpOf, withBuiltLumps } from '../builders/lumps';
import { layoutsOf } from '../formats/binary/layouts';
import { unpackLumps } from '../formats/codec';
import { findMaps, replaceMap, type MapEntry } from '../formats/maps';
import type { MapDocument } from '../map/document';

/** VERTEXES is not among them, since a node builder adds to it. */
const FIELD_LUMPS = /^(THINGS|LINEDEFS|SIDEDEFS|SECTORS|TEXTMAP)$/i;

function isVertexes({ name }: Pick<Lump, 'name'>): boolean {
  return name.toUpperCase() === 'VERTEXES';
}

export function sameLumps(a: readonly Lump[], b: readonly Lump[]): boolean {
  const same = (one: Lump, other: Lump): boolean =>
    one === other || (one.name === other.name && sameBytes(one.read(), other.read()));
  return a.length === b.length && a.every((lump, index) => same(lump, b[index]));
}

/** Renaming a map renames the head of its GL nodes too. */
export function sameButForName(a: readonly Lump[], b: readonly Lump[]): boolean {
  const rest = (lumps: readonly Lump[]): Lump[] =>
    lumps.filter((lump, index) => !isGlMarker(lump, index, lumps));
  return sameLumps(rest(a), rest(b));
}

export function withoutTree(lumps: readonly NamedBytes[]): NamedBytes[] {
  return lumps.map((lump) => (isTreeLump(lump) ? { ...lump, data: NO_BYTES } : lump));
}

export function hasTree(entry: MapEntry): boolean {
  return entry.lumps.some((lump) => isTreeLump(lump) && lump.size > 0);
}

/** The lumps that were built for `stored`, with the fields of `written`, which has its shape. */
export function withFieldsOf(
  stored: readonly NamedBytes[],
  written: readonly NamedBytes[],
): NamedBytes[] {
  const fresh = (name: string): NamedBytes | undefined =>
    written.find((lump) => lump.name.toUpperCase() === name.toUpperCase());
  return stored.map((lump) => (FIELD_LUMPS.test(lump.name) && fresh(lump.name)) || lump);
}

/** The same for a map of another shape. The builder's vertices keep their numbers, if they can. */
export function withWallsOf(
  stored: readonly NamedBytes[],
  written: readonly NamedBytes[],
  map: MapDocument,
): NamedBytes[] {
  return withFieldsOf(stored, written).map((lump) => {
    if (!isVertexes(lump) || map.format === 'udmf') return lump;
    const size = map.count('vertex') * layoutsOf(map.game).vertex.bytes;
    const own = lumpOf({ lumps: written }, 'VERTEXES').subarray(0, size);
    return { ...lump, data: joinBytes([own, lump.data.subarray(own.length)]) };
  });
}

export function fieldLumpsOf({ lumps }: MapEntry): Lump[] {
  return lumps.filter(({ name }) => FIELD_LUMPS.test(name));
}

function builtLumpsOf({ lumps }: MapEntry): Lump[] {
  return lumps.filter((lump, index) => isVertexes(lump) || isBuilt(lump, index, lumps));
}

/** Whether they differ at most in lumps that a builder writes, of which VERTEXES is one. */
export function sameButForBuilt(a: MapEntry, b: MapEntry): boolean {
  const rest = (entry: MapEntry): Lump[] => {
    const built = builtLumpsOf(entry);
    return entry.lumps.filter((lump) => !built.includes(lump));
  };
  return sameLumps(rest(a), rest(b));
}

/** Whether they differ at most in lumps that no map editor or builder writes, such as SCRIPTS. */
export function sameLevel(a: MapEntry, b: MapEntry): boolean {
  return sameLumps(fieldLumpsOf(a), fieldLumpsOf(b)) && sameLumps(builtLumpsOf(a), builtLumpsOf(b));
}

function withLevelOf(own: MapEntry, other: MapEntry): NamedBytes[] {
  const lumps = withFieldsOf(unpackLumps(own.lumps), unpackLumps(other.lumps));
  return withBuiltLumps({ lumps }, unpackLumps(builtLumpsOf(other)));
}

export function entryOf(archive: Archive, key: string): MapEntry | undefined {
  return findMaps(archive).find((entry) => entry.key === key);
}

/** Repeats in `target` what happened to maps between `base` and `changed`, unless it clashes. */
export function carryMaps(base: Archive, changed: Archive, target: Archive): Archive {
  if (changed === base) return target;
  if (target === base) return changed;
  let result = target;
  for (const entry of findMaps(changed)) {
    const was = entryOf(base, entry.key);
    if (!was || sameLumps(was.lumps, entry.lumps)) continue;
    const into = entryOf(result, entry.key);
    if (!into || !sameLevel(into, was)) continue;
    const lumps = sameLumps(into.lumps, was.lumps)
      ? bytesOf(entry.lumps)
      : withLevelOf(into, entry);
    result = replaceMap(result, into, lumps);
  }
  return result;
}

/** The maps of `archive` that `base` lacks, or holds with other lumps. */
export function changedMaps(base: Archive, archive: Archive): MapEntry[] {
  const before = new Map(findMaps(base).map((entry) => [entry.key, entry.lumps]));
  return findMaps(archive).filter((entry) => !sameLumps(before.get(entry.key) ?? [], entry.lumps));
}
