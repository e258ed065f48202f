import type { Point } from '../../base/elements';
import type { PlanePart } from '../../games/rules/slopes';
import { clamp, distance } from '../../geometry/measure';
import { heightAt } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { sectorsAtVertex } from '../../geometry/slopes/explain';
import { boxAround } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { verticesOf } from '../elements';
import { heightOfVertex, isTriangle, setVertexHeights } from './vertexHeights';

export const BRUSH_KINDS = ['raise', 'lower', 'smooth', 'flatten', 'noise'] as const;

export interface Brush {
  readonly kind: (typeof BRUSH_KINDS)[number];
  readonly part: PlanePart;
  readonly radius: number;
  /** The share of the radius over which it fades out: 0 has a hard edge, 1 fades from the centre. */
  readonly falloff: number;
  /** The most that one dab moves a vertex, in map units. */
  readonly strength: number;
  /** What `flatten` levels to, such as the height where the stroke began. Otherwise the mean. */
  readonly level?: number;
  /** Chooses `noise`'s pattern. Dabs with the same seed deepen the same bumps. */
  readonly seed?: number;
  /** Keeps the brush to the vertices of these sectors. */
  readonly within?: ReadonlySet<number>;
  /** Leaves alone the vertices shared with a sector that cannot follow, or is not `within`. */
  readonly holdsEdge?: boolean;
}

/** How strongly a brush works at a distance from its centre, from 0 to 1. */
function brushWeight({ radius, falloff }: Pick<Brush, 'radius' | 'falloff'>, away: number): number {
  if (away >= radius) return 0;
  const inward = clamp((radius - away) / (radius * falloff), 0, 1);
  return inward * inward * (3 - 2 * inward);
}

/** From -1 to 1, fixed by the place and the seed. */
function noiseAt({ x, y }: Point, seed: number): number {
  let hash =
    Math.imul(x | 0, 0x9e3779b1) ^ Math.imul(y | 0, 0x85ebca77) ^ Math.imul(seed, 0xc2b2ae3d);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return Math.imul(hash ^ (hash >>> 12), 0x297a2d39) / 2 ** 31;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * One dab of a brush on the corners of triangular sectors; a stroke is many in one transaction. A
 * floor is never pushed through its ceiling. Returns the vertices that it reached.
 */
export function sculpt(edit: Edit, brush: Brush, centre: Point): number[] {
  const { map } = edit;
  const { part, strength, within } = brush;
  const weightOf = (id: number): number =>
    brushWeight(brush, distance(centre, map.need('vertex', id)));
  const trianglesAt = (id: number): number[] =>
    sectorsAtVertex(map, id).filter(
      (sector) => (within?.has(sector) ?? true) && isTriangle(map, sector),
    );
  const isHeld = (id: number): boolean =>
    Boolean(brush.holdsEdge) && trianglesAt(id).length < sectorsAtVertex(map, id).length;
  const ids = map
    .near('vertex', boxAround(centre, brush.radius))
    .filter((id) => weightOf(id) > 0 && trianglesAt(id).length > 0 && !isHeld(id));
  const heightOf = (id: number): number => heightOfVertex(map, id, part);
  const level = brush.level ?? mean(ids.map(heightOf));
  const neighbours = (id: number): number[] => verticesOf(map, 'sector', trianglesAt(id));
  const pull = {
    raise: () => strength,
    lower: () => -strength,
    smooth: (id: number) => mean(neighbours(id).map(heightOf)) - heightOf(id),
    flatten: (id: number) => level - heightOf(id),
    noise: (id: number) => strength * noiseAt(map.need('vertex', id), brush.seed ?? 0),
  }[brush.kind];
  const heights = ids.map((id): [number, number] => {
    const z = heightOf(id) + clamp(pull(id), -strength, strength) * weightOf(id);
    return [id, withinRoom(map, id, trianglesAt(id), part, z)];
  });
  setVertexHeights(edit, part, new Map(heights));
  return ids;
}

function withinRoom(
  map: MapDocument,
  vertexId: number,
  sectors: readonly number[],
  part: PlanePart,
  z: number,
): number {
  const facing = part === 'floor' ? 'ceiling' : 'floor';
  const limits = sectors.map((id) =>
    heightAt(planesOf(map).of(id)[facing], map.need('vertex', vertexId)),
  );
  return part === 'floor' ? Math.min(z, ...limits) : Math.max(z, ...limits);
}
