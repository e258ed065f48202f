/** The planes that a sector gets from its own fields and vertices, without a look at any other. */
import type { ElementRef, Sector } from '../../base/elements';
import type { PlanePart, SlopeRules } from '../../games/rules/slopes';
import { numberIn } from '../../map/fields';
import type { MapStore } from '../../map/store';
import { levelPlane, planeThrough, withZ, type Plane, type Point3 } from '../plane';

export interface SlopeSource {
  readonly kind: 'equation' | 'vertex-heights' | 'line' | 'thing' | 'copy';
  /** The linedef or thing that asked for the slope. */
  readonly element?: ElementRef;
}

/** Without a source, a plane is level at the sector's own height. */
export interface SectorPlane extends Plane {
  readonly source?: SlopeSource;
}

export type SectorPlanes = Record<PlanePart, SectorPlane>;

export const HEIGHT_FIELDS = { floor: 'heightfloor', ceiling: 'heightceiling' } as const;
export const VERTEX_HEIGHT_FIELDS = { floor: 'zfloor', ceiling: 'zceiling' } as const;
export const EQUATION_FIELDS = {
  floor: ['floorplane_a', 'floorplane_b', 'floorplane_c', 'floorplane_d'],
  ceiling: ['ceilingplane_a', 'ceilingplane_b', 'ceilingplane_c', 'ceilingplane_d'],
} as const;

const BY_VERTICES: SlopeSource = { kind: 'vertex-heights' };

export function plainHeight(sector: Sector | undefined, part: PlanePart): number {
  return sector ? numberIn(sector, HEIGHT_FIELDS[part]) : 0;
}

/** By its plain heights, as a closed door is. */
export function isShut(sector: Sector | undefined): boolean {
  return plainHeight(sector, 'ceiling') <= plainHeight(sector, 'floor');
}

/** The sector's plane equation if it has a whole one, otherwise its plain height. */
export function writtenPlane(
  sector: Sector | undefined,
  part: PlanePart,
  rules: SlopeRules,
): SectorPlane {
  if (rules.equations && sector?.[EQUATION_FIELDS[part][2]]) {
    const [a, b, c, d] = EQUATION_FIELDS[part].map((name) => numberIn(sector, name, NaN));
    const scale = rules.equations === 'normal-scaled' ? Math.hypot(a, b, c) : 1;
    if (Number.isFinite(a + b + c + d)) {
      return { slopeX: -a / c, slopeY: -b / c, z0: (-d * scale) / c, source: { kind: 'equation' } };
    }
  }
  return levelPlane(plainHeight(sector, part));
}

/** Three lines have at most six sides, and a large sector's lines are slow to list. */
function hasManySides(map: MapStore, sectorId: number): boolean {
  const sides = map.sidedefsOfSector(sectorId);
  let inUse = 0;
  return sides.length > 6 && sides.some((id) => map.linesOfSidedef(id).length > 0 && ++inUse > 6);
}

/** The vertices that slope a sector, if it has exactly three linedefs. Shape is never tested. */
export function slopeCorners(map: MapStore, sectorId: number): number[] | undefined {
  if (hasManySides(map, sectorId)) return undefined;
  const lines = map.linesOfSector(sectorId);
  if (lines.length !== 3) return undefined;
  const first = map.need('linedef', lines[0]);
  const second = map.need('linedef', lines[1]);
  const third = second.v1 === first.v1 || second.v1 === first.v2 ? second.v2 : second.v1;
  return [first.v1, first.v2, third];
}

/** The plane through three corners. */
export function cornerPlane(
  map: MapStore,
  corners: readonly number[],
  heights: readonly number[],
): SectorPlane | undefined {
  const cornerAt = (index: number): Point3 | undefined => {
    const vertex = map.get('vertex', corners[index]);
    return vertex && withZ(vertex, heights[index]);
  };
  const a = cornerAt(0);
  const b = cornerAt(1);
  const c = cornerAt(2);
  const plane = a && b && c && planeThrough(a, b, c);
  // Spelt out, since a spread with more fields after it is many times slower to make.
  return plane && { slopeX: plane.slopeX, slopeY: plane.slopeY, z0: plane.z0, source: BY_VERTICES };
}
