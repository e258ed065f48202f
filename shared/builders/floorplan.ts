/** What the builders need of a map, as typed arrays whose every reference is safe to follow. */
import { counted, NONE, type Point } from '../base/elements';
import { gameFor } from '../games/games';
import { nodeRules } from '../games/rules/nodes';
import type { PackedMap } from '../map/packed';
import { binaryColumns } from './columns/binary';
import type { Columns } from './columns/columns';
import { textColumns, type Skimmer } from './columns/text';
import { FIXED_ONE, pointOf } from './tree';

export interface Floorplan extends Omit<Columns, 'lineSidedefs' | 'sidedefSectors'> {
  /** The front and back sector of each linedef, or NONE. */
  readonly lineSectors: Int32Array;
  /** What had to be assumed about broken references. */
  readonly notices: readonly string[];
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

/** The window may not run WebAssembly, so only those who build pass `skim`. */
export function readFloorplan(map: PackedMap, skim?: Skimmer): Floorplan {
  const { format } = map.game;
  const rules = nodeRules(gameFor(map.game));
  return resolved(
    format === 'udmf' ? textColumns(map, rules, skim) : binaryColumns(map, format, rules),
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
