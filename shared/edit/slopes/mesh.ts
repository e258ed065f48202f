import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import { InputError } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { rightness } from '../../geometry/predicates';
import type { MapStore } from '../../map/store';
import { connected } from '../connected';

export interface Mesh {
  /** Vertex ids, clockwise. */
  readonly triangles: number[][];
  /** The edges that were asked for, with one vertex standing for all that share a spot. */
  readonly edges: number[][];
}

/** The constrained Delaunay triangles of what lies on the right of a sector's directed edges. */
export function meshOf(
  map: MapStore,
  sectorId: number,
  edges: readonly (readonly number[])[],
  innerVertices: readonly number[],
): Mesh {
  const vertices: number[] = [];
  const indexBySpot = new Map<string, number>();
  const indexOf = (id: number): number => {
    const { x, y } = map.need('vertex', id);
    return remembered(indexBySpot, `${x} ${y}`, () => vertices.push(id) - 1);
  };
  const forced = edges.map((edge) => edge.map(indexOf));
  innerVertices.forEach(indexOf);
  const points = vertices.map((id) => map.need('vertex', id));
  const refusal = (): InputError =>
    new InputError(`sector ${sectorId} has lines that cross, overlap or have no length`, {
      elements: [{ kind: 'sector', id: sectorId }],
    });

  const delaunay = new Delaunator(points.flatMap(({ x, y }) => [x, y]));
  try {
    new Constrainautor(delaunay).constrainAll(forced.map(([a, b]) => [a, b]));
  } catch {
    throw refusal();
  }

  const corners = (triangle: number): number[] => {
    const [a, b, c] = delaunay.triangles.subarray(triangle * 3, triangle * 3 + 3);
    return rightness(points[a], points[b], points[c]) > 0 ? [a, b, c] : [a, c, b];
  };
  const keyOf = (from: number, to: number): number => from * points.length + to;
  const onRight = new Map<number, number>();
  const sidesOf = (triangle: number): number[][] =>
    corners(triangle).map((from, i, all) => [from, all[(i + 1) % 3]]);
  for (let triangle = 0; triangle < delaunay.triangles.length / 3; triangle++) {
    for (const [from, to] of sidesOf(triangle)) onRight.set(keyOf(from, to), triangle);
  }
  const walls = new Set(forced.map(([from, to]) => keyOf(from, to)));
  const need = (key: number): number => {
    const triangle = onRight.get(key);
    if (triangle === undefined) throw refusal();
    return triangle;
  };
  if (walls.size < forced.length) throw refusal();
  const inside = connected([...walls].map(need), (triangle) =>
    sidesOf(triangle)
      .filter(([from, to]) => !walls.has(keyOf(from, to)))
      .map(([from, to]) => need(walls.has(keyOf(to, from)) ? -1 : keyOf(to, from))),
  );
  const idsOf = (indices: number[]): number[] => indices.map((index) => vertices[index]);
  return { triangles: inside.flat().map(corners).map(idsOf), edges: forced.map(idsOf) };
}
