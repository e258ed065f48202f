/** What the builders need of a map, as typed arrays. Binary maps are read with no document. */
import { counted, NONE, type ElementRef, type MapFormat, type Point } from '../base/elements';
import { InputError } from '../base/errors';
import { readMap } from '../formats/codec';
import { gameFor } from '../games/games';
import { nodeRules, type NodeRules } from '../games/rules/nodes';
import type { PackedMap } from '../map/packed';
import { lumpOf } from './lumps';
import {
  FIXED_VERTEX,
  isConsole,
  unpackField,
  unpackRecords,
  WHOLE_VERTEX,
  withNones,
} from './records';
import { FIXED_ONE, pointOf } from './tree';

export interface Floorplan {
  /** x, y for each vertex. In a binary map, without those that a builder appended. */
  readonly vertices: Float64Array;
  /** v1, v2 for each linedef. */
  readonly lineEnds: Int32Array;
  /** The front and back sector of each linedef, or NONE. */
  readonly lineSectors: Int32Array;
  readonly sectorCount: number;
  readonly polyobjectSpots: readonly Point[];
  /** What had to be assumed about broken references. */
  readonly notices: readonly string[];
}

/** A map as its file has it, with references that may lead nowhere. */
interface Columns extends Pick<
  Floorplan,
  'vertices' | 'lineEnds' | 'sectorCount' | 'polyobjectSpots'
> {
  readonly lineSidedefs: Int32Array;
  readonly sidedefSectors: Int32Array;
}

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
const SIZES: Record<Exclude<MapFormat, 'udmf'>, Sizes> = {
  doom: DOOM,
  hexen: { ...DOOM, linedef: 16, thing: 20, thingX: 2, thingType: 10 },
  psx: { ...DOOM, sector: 28 },
  'psx-final': { ...DOOM, sidedef: 12, sector: 16 },
  doom64: { linedef: 16, sidedef: 12, sector: 24, thing: 14, thingX: 0, thingType: 8 },
};

const MOST_ELEMENTS_NAMED = 100;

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

function binaryColumns(map: PackedMap, sizes: Sizes, rules: NodeRules): Columns {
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

function isOutOfRange({ x, y }: Point): boolean {
  return !(Math.min(x, y) >= -32768 && Math.max(x, y) <= 32767);
}

function refuseOutOfRange(tables: Record<'vertex' | 'thing', readonly Point[]>): void {
  const kinds = ['vertex', 'thing'] as const;
  const found = kinds.map((kind) => {
    const elements: ElementRef[] = [];
    tables[kind].forEach((point, id) => isOutOfRange(point) && elements.push({ kind, id }));
    return elements;
  });
  const [first] = found.flat();
  if (!first) return;
  const { x, y } = tables[first.kind === 'vertex' ? 'vertex' : 'thing'][first.id];
  const what = kinds.flatMap((kind, i) =>
    found[i].length > 0 ? counted(found[i].length, kind) : [],
  );
  throw new InputError(
    `the engine's coordinates run from -32768 to 32767, which leaves out ${what.join(' and ')}, ` +
      `first ${first.kind} ${first.id} at (${x}, ${y})`,
    { at: { x, y }, elements: found.flatMap((elements) => elements.slice(0, MOST_ELEMENTS_NAMED)) },
  );
}

function textColumns(map: PackedMap, rules: NodeRules): Columns {
  const { vertex, linedef, sidedef, sector, thing } = readMap(map).origin.contents;
  refuseOutOfRange({ vertex, thing });
  const vertices = new Float64Array(vertex.length * 2);
  vertex.forEach(({ x, y }, i) => {
    vertices[i * 2] = x;
    vertices[i * 2 + 1] = y;
  });
  const lineEnds = new Int32Array(linedef.length * 2);
  const lineSidedefs = new Int32Array(linedef.length * 2);
  linedef.forEach(({ v1, v2, sidefront, sideback }, i) => {
    lineEnds[i * 2] = v1;
    lineEnds[i * 2 + 1] = v2;
    lineSidedefs[i * 2] = sidefront;
    lineSidedefs[i * 2 + 1] = sideback;
  });
  return {
    vertices,
    lineEnds,
    lineSidedefs,
    sidedefSectors: new Int32Array(sidedef.map((side) => side.sector)),
    sectorCount: sector.length,
    polyobjectSpots: thing.filter(({ type }) => rules.polyobjectThings.includes(type)),
  };
}

function isIndex(value: number, count: number): boolean {
  return value >= 0 && value < count;
}

function noticesOf(brokenLines: ReadonlySet<number>): string[] {
  const [first] = brokenLines;
  if (first === undefined) return [];
  return [
    `A vertex, sidedef or sector is missing from ${counted(brokenLines.size, 'linedef')}, first ${first}.`,
  ];
}

function sectorsOfSides(
  { lineSidedefs, sidedefSectors, sectorCount }: Columns,
  broken: Set<number>,
): Int32Array {
  const sectors = new Int32Array(lineSidedefs.length);
  for (let side = 0; side < sectors.length; side++) {
    const sidedef = lineSidedefs[side];
    const hasSide = isIndex(sidedef, sidedefSectors.length) && sectorCount > 0;
    sectors[side] = hasSide ? sidedefSectors[sidedef] : NONE;
    if (sidedef === NONE || isIndex(sectors[side], sectorCount)) continue;
    // Ports give sector 0 to a side whose own does not exist.
    if (hasSide) sectors[side] = 0;
    broken.add(side >> 1);
  }
  return sectors;
}

/** A linedef that has lost a vertex shrinks to a point, which gives no segs. */
function collapseLooseLines({ lineEnds, vertices }: Columns, broken: Set<number>): void {
  const count = vertices.length / 2;
  const spare = lineEnds.find((vertex) => isIndex(vertex, count)) ?? 0;
  for (let end = 0; end < lineEnds.length; end++) {
    if (isIndex(lineEnds[end], count)) continue;
    lineEnds[end] = lineEnds[end ^ 1] = spare;
    broken.add(end >> 1);
  }
}

/** Makes every reference safe to follow, since the kernel checks none. */
function resolved(columns: Columns): Floorplan {
  const { lineSidedefs, sidedefSectors, ...plan } = columns;
  const broken = new Set<number>();
  collapseLooseLines(columns, broken);
  return { ...plan, lineSectors: sectorsOfSides(columns, broken), notices: noticesOf(broken) };
}

export function readFloorplan(map: PackedMap): Floorplan {
  const { format } = map.game;
  const rules = nodeRules(gameFor(map.game));
  return resolved(
    format === 'udmf' ? textColumns(map, rules) : binaryColumns(map, SIZES[format], rules),
  );
}

export function linedefCount(plan: Floorplan): number {
  return plan.lineEnds.length / 2;
}

/** A linedef's ends in the order that one of its sides runs. */
export function sidePoints(
  { vertices, lineEnds }: Floorplan,
  linedef: number,
  side = 0,
): [Point, Point] {
  const start = linedef * 2 + side;
  return [pointOf(vertices, lineEnds[start]), pointOf(vertices, lineEnds[start ^ 1])];
}

/** Whether any linedef has both a side and a length, without which there is no tree. */
export function hasWalls(plan: Floorplan): boolean {
  return plan.lineSectors.some((sector, end) => {
    const [a, b] = sidePoints(plan, end >> 1);
    return sector !== NONE && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) * FIXED_ONE >= 1;
  });
}
