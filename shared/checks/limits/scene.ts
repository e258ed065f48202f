/** All that the renderer's counts depend on, as typed arrays in fixed point. */
import { NONE, type Sector, type Side } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { lumpOf } from '../../builders/lumps';
import type { StoredTree } from '../../builders/read/tree';
import { CLASSIC, unpackRecords } from '../../builders/records';
import { FIXED_ONE, segPoints, wallSegsOf, type Tree } from '../../builders/tree';
import { isSkyFlat } from '../../games/rules/look';
import { isDrawnTexture } from '../../games/rules/renderer';
import { bearingDegrees } from '../../geometry/measure';
import type { MapDocument } from '../../map/document';
import { numberIn } from '../../map/fields';
import type { PackedMap } from '../../map/packed';
import { fromDegrees } from './fixed';

/** Which textures a seg has. */
export const UPPER = 1;
export const MIDDLE = 2;
export const LOWER = 4;
/** All skies are one kind of plane, whatever their height and light. */
const SKY = 'sky';

/** The floors or the ceilings, by sector. */
export interface Surfaces {
  readonly heights: Int32Array;
  /** Equal where flat and light are. */
  readonly looks: Int32Array;
  /** Equal where two surfaces may share a visplane. */
  readonly planeKinds: Int32Array;
  readonly isSky: Uint8Array;
}

export interface Scene {
  readonly tree: Tree;
  readonly vertices: Int32Array;
  readonly partitions: Int32Array;
  readonly subsectorSectors: Int32Array;
  readonly segAngles: Int32Array;
  /** NONE behind a wall. */
  readonly segBacks: Int32Array;
  readonly segTextures: Uint8Array;
  readonly floors: Surfaces;
  readonly ceilings: Surfaces;
  readonly planeKindCount: number;
}

const toFixed = (value: number): number => value * FIXED_ONE;

function numberFor(known: Map<string, number>, key: string): number {
  return remembered(known, key, () => known.size);
}

function surfacesOf(
  map: MapDocument,
  part: 'floor' | 'ceiling',
  planeKinds: Map<string, number>,
): Surfaces {
  const sectors = map.ids('sector').map((id) => map.need('sector', id));
  const looks = new Map<string, number>();
  const flatOf = (sector: Sector): string => String(sector[`texture${part}`]).toUpperCase();
  const lookOf = (sector: Sector): string => `${flatOf(sector)} ${sector.lightlevel}`;
  const heightOf = (sector: Sector): number => numberIn(sector, `height${part}`);
  const isSky = (sector: Sector): boolean => isSkyFlat(map.game, flatOf(sector));
  return {
    heights: Int32Array.from(sectors, (sector) => toFixed(heightOf(sector))),
    looks: Int32Array.from(sectors, (sector) => numberFor(looks, lookOf(sector))),
    planeKinds: Int32Array.from(sectors, (sector) =>
      numberFor(planeKinds, isSky(sector) ? SKY : `${lookOf(sector)} ${heightOf(sector)}`),
    ),
    isSky: Uint8Array.from(sectors, (sector) => Number(isSky(sector))),
  };
}

/** The engine trusts the angles that the node builder stored, which some tricks rely on. */
function segAnglesOf(packed: PackedMap, tree: StoredTree): Int32Array {
  if (tree.format !== 'vanilla') {
    return tree.segStarts.map((_, seg) => fromDegrees(bearingDegrees(...segPoints(tree, seg))));
  }
  const [, , angles] = unpackRecords(CLASSIC.vanilla.seg, lumpOf(packed, 'SEGS'));
  return angles.map((angle) => angle << 16);
}

/** `map` must be freshly read from `packed`, so that its ids are the indices that the tree uses. */
export function sceneOf(map: MapDocument, packed: PackedMap, tree: StoredTree): Scene {
  const { segLinedefs, segSides } = tree;
  const sectorBeside = (seg: number, flip: number): number =>
    map.sectorOf(segLinedefs[seg], (segSides[seg] ^ flip) as Side);
  const planeKinds = new Map<string, number>();
  return {
    tree,
    vertices: Int32Array.from(tree.vertices, toFixed),
    partitions: Int32Array.from(tree.partitions, toFixed),
    subsectorSectors: tree.firstSegs.map((_, subsector) => {
      const [seg] = wallSegsOf(tree, subsector);
      return seg === undefined ? NONE : sectorBeside(seg, 0);
    }),
    segAngles: segAnglesOf(packed, tree),
    segBacks: segLinedefs.map((line, seg) =>
      map.get('linedef', line)?.twosided ? sectorBeside(seg, 1) : NONE,
    ),
    segTextures: Uint8Array.from(segLinedefs, (line, seg) => {
      const side = map.sidedefOf(line, segSides[seg] as Side);
      return (
        (isDrawnTexture(side?.texturetop) ? UPPER : 0) |
        (isDrawnTexture(side?.texturemiddle) ? MIDDLE : 0) |
        (isDrawnTexture(side?.texturebottom) ? LOWER : 0)
      );
    }),
    floors: surfacesOf(map, 'floor', planeKinds),
    ceilings: surfacesOf(map, 'ceiling', planeKinds),
    planeKindCount: planeKinds.size,
  };
}

/** Whether nothing can be seen through the line between two sectors. */
export function isShut({ floors, ceilings }: Scene, front: number, back: number): boolean {
  return (
    ceilings.heights[back] <= floors.heights[front] ||
    floors.heights[back] >= ceilings.heights[front]
  );
}

export function differ({ heights, looks }: Surfaces, front: number, back: number): boolean {
  return heights[front] !== heights[back] || looks[front] !== looks[back];
}
