import { newArchive, writeArchive } from '@shared/archive/container';
import type { NamedBytes } from '@shared/base/bytes';
import { buildMap } from '@shared/builders/build';
import { readFloorplan } from '@shared/builders/floorplan';
import type { BuildOptions } from '@shared/builders/options';
import { readTree } from '@shared/builders/read/tree';
import { subsectorAt } from '@shared/builders/tree';
import { packEntry, packMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { addMap, findMaps } from '@shared/formats/maps';
import { MapDocument } from '@shared/map/document';
import type { PackedMap } from '@shared/map/packed';
import { openArchive } from './wads';

/** The map with its new lumps, and what the builder said. */
export function build(map: MapDocument | PackedMap, options: BuildOptions = {}) {
  const packed = map instanceof MapDocument ? packMap(map) : map;
  return { ...packed, ...buildMap(packed, options) };
}

export function packedMaps(path: string) {
  const archive = openArchive(path);
  return findMaps(archive).map((entry) => packEntry(entry, detectGame(archive, entry)));
}

export function wadOf(...maps: { name: string; lumps: readonly NamedBytes[] }[]) {
  let archive = newArchive('test.wad', 'pwad');
  for (const { name, lumps } of maps) archive = addMap(archive, name, lumps);
  return writeArchive(archive);
}

export function withLump(map: PackedMap, name: string, data: Uint8Array): PackedMap {
  return { ...map, lumps: map.lumps.map((lump) => (lump.name === name ? { name, data } : lump)) };
}

/** The sector that the engine would find at a point, through the tree in the map's lumps. */
export function locator(map: PackedMap) {
  const plan = readFloorplan(map);
  const tree = readTree(map, plan)!;
  return ([x, y]: readonly [number, number]) => {
    const seg = tree.firstSegs[subsectorAt(tree, { x, y })];
    return plan.lineSectors[tree.segLinedefs[seg] * 2 + tree.segSides[seg]];
  };
}
