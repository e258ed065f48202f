/** What the builders need of a binary map, read with no document. */
import { NONE, type MapFormat, type Point } from '../../base/elements';
import type { NodeRules } from '../../games/rules/nodes';
import type { PackedMap } from '../../map/packed';
import { lumpOf } from '../lumps';
import {
  FIXED_VERTEX,
  isConsole,
  unpackField,
  unpackRecords,
  WHOLE_VERTEX,
  withNones,
} from '../records';
import { FIXED_ONE } from '../tree';
import type { Columns } from './columns';

type BinaryFormat = Exclude<MapFormat, 'udmf'>;

/**
 * Record sizes. A linedef starts with its vertices and ends with its sides, a sidedef with its
 * sector.
 */
interface Sizes {
  readonly linedef: number;
  readonly sidedef: number;
  readonly sector: number;
  readonly thing: number;
  readonly thingX: number;
  readonly thingType: number;
}

const DOOM: Sizes = { linedef: 14, sidedef: 30, sector: 26, thing: 10, thingX: 0, thingType: 6 };
const SIZES: Record<BinaryFormat, Sizes> = {
  doom: DOOM,
  hexen: { ...DOOM, linedef: 16, thing: 20, thingX: 2, thingType: 10 },
  psx: { ...DOOM, sector: 28 },
  'psx-final': { ...DOOM, sidedef: 12, sector: 16 },
  doom64: { linedef: 16, sidedef: 12, sector: 24, thing: 14, thingX: 0, thingType: 8 },
};

export function unpackFixed(values: Int32Array): Float64Array {
  return new Float64Array(values).map((value) => value / FIXED_ONE);
}

/** All of VERTEXES, a builder's included. */
export function readVertexLump(map: PackedMap): Float64Array {
  const bytes = lumpOf(map, 'VERTEXES');
  return isConsole(map.game.format)
    ? unpackFixed(unpackRecords(FIXED_VERTEX, bytes)[0])
    : new Float64Array(unpackRecords(WHOLE_VERTEX, bytes)[0]);
}

function binarySpots(things: Uint8Array, sizes: Sizes, rules: NodeRules): Point[] {
  const { polyobjectThings, thingTypeMask = 0xffff } = rules;
  if (polyobjectThings.length === 0) return [];
  const [xs, ys, types] = [sizes.thingX, sizes.thingX + 2, sizes.thingType].map((offset) =>
    unpackField(things, sizes.thing, offset, [-2]),
  );
  const spots: Point[] = [];
  types.forEach((type, i) => {
    if (polyobjectThings.includes(type & thingTypeMask)) spots.push({ x: xs[i], y: ys[i] });
  });
  return spots;
}

/** Up to the last vertex that a linedef uses; any later ones are a builder's. */
function usedVertexCount(lineEnds: Int32Array, stored: number): number {
  let last = NONE;
  for (let i = 0; i < lineEnds.length; i++)
    if (lineEnds[i] > last && lineEnds[i] < stored) last = lineEnds[i];
  return last + 1;
}

export function binaryColumns(map: PackedMap, format: BinaryFormat, rules: NodeRules): Columns {
  const sizes = SIZES[format];
  const [lineEnds, sides] = [0, sizes.linedef - 4].map((offset) =>
    unpackField(lumpOf(map, 'LINEDEFS'), sizes.linedef, offset, [2, 2]),
  );
  const all = readVertexLump(map);
  return {
    vertices: all.subarray(0, usedVertexCount(lineEnds, all.length / 2) * 2),
    lineEnds,
    lineSidedefs: withNones(sides),
    sidedefSectors: unpackField(lumpOf(map, 'SIDEDEFS'), sizes.sidedef, sizes.sidedef - 2, [2]),
    sectorCount: Math.floor(lumpOf(map, 'SECTORS').length / sizes.sector),
    polyobjectSpots: binarySpots(lumpOf(map, 'THINGS'), sizes, rules),
  };
}
