import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import { NONE } from '../../base/elements';
import { InputError } from '../../base/errors';
import { spotKey, type SpotKey } from '../../geometry/predicates';
import type { MapStore } from '../../map/store';

type Edge = [from: number, to: number];

export interface Mesh {
  /** Vertex ids, clockwise. */
  readonly triangles: number[][];
  /** The edges that were asked for, with one vertex standing for all that share a spot. */
  readonly edges: number[][];
  /** Three for each triangle: which of `edges` leaves each of its corners, or NONE. */
  readonly borders: number[];
  /** Likewise, the place in `borders` of the edge that runs the other way, if it came earlier. */
  readonly twins: number[];
}

/** Delaunator's triangles are clockwise with y up. Half-edge 3t + i leaves corner i of triangle t. */
interface Triangulation {
  readonly triangles: ArrayLike<number>;
  /** The half-edge that runs the other way, or -1 on the hull. */
  readonly halfedges: ArrayLike<number>;
}

/** The constrained Delaunay triangles of what lies on the right of a sector's directed edges. */
export function meshOf(
  map: MapStore,
  sectorId: number,
  edges: readonly (readonly number[])[],
  innerVertices: readonly number[],
): Mesh {
  const vertices: number[] = [];
  const coordinates: number[] = [];
  const indexBySpot = new Map<SpotKey, number>();
  const indexOf = (id: number): number => {
    const vertex = map.need('vertex', id);
    const known = indexBySpot.get(spotKey(vertex));
    if (known !== undefined) return known;
    indexBySpot.set(spotKey(vertex), vertices.length);
    coordinates.push(vertex.x, vertex.y);
    return vertices.push(id) - 1;
  };
  const forced = edges.map((edge): Edge => [indexOf(edge[0]), indexOf(edge[1])]);
  innerVertices.forEach(indexOf);

  const delaunay = triangulate(coordinates, forced);
  const walls = delaunay && findWalls(delaunay, forced, vertices.length);
  const inside = walls && fillWithin(delaunay, walls);
  if (!inside) {
    throw new InputError(`sector ${sectorId} has lines that cross, overlap or have no length`, {
      elements: [{ kind: 'sector', id: sectorId }],
    });
  }
  const idAt = (halfEdge: number): number => vertices[delaunay.triangles[halfEdge]];
  const borders: number[] = [];
  const twins: number[] = [];
  const places = walls.along.map(() => NONE);
  for (const first of inside) {
    for (let halfEdge = first; halfEdge < first + 3; halfEdge++) {
      const twin = delaunay.halfedges[halfEdge];
      places[halfEdge] = borders.push(walls.along[halfEdge]) - 1;
      twins.push(twin < 0 ? NONE : places[twin]);
    }
  }
  return {
    triangles: inside.map((first) => [idAt(first), idAt(first + 1), idAt(first + 2)]),
    edges: forced.map((edge) => [vertices[edge[0]], vertices[edge[1]]]),
    borders,
    twins,
  };
}

function triangulate(coordinates: number[], forced: readonly Edge[]): Triangulation | undefined {
  const delaunay = new Delaunator(coordinates);
  try {
    new Constrainautor(delaunay).constrainAll(forced);
    return delaunay;
  } catch {
    return undefined;
  }
}

interface Walls {
  /** For each forced edge. */
  readonly halfEdges: readonly number[];
  /** For each half-edge, the forced edge that it is, or NONE. */
  readonly along: readonly number[];
}

/** Undefined if an edge is there twice, or has no triangle on its right. */
function findWalls(
  { triangles }: Triangulation,
  forced: readonly Edge[],
  pointCount: number,
): Walls | undefined {
  const byEnds = new Map<number, number>();
  forced.forEach((edge, index) => byEnds.set(edge[0] * pointCount + edge[1], index));
  const halfEdges = forced.map(() => NONE);
  const along: number[] = [];
  for (let halfEdge = 0; halfEdge < triangles.length; halfEdge++) {
    const next = halfEdge % 3 === 2 ? halfEdge - 2 : halfEdge + 1;
    const wall = byEnds.get(triangles[halfEdge] * pointCount + triangles[next]) ?? NONE;
    along.push(wall);
    if (wall !== NONE) halfEdges[wall] = halfEdge;
  }
  return halfEdges.includes(NONE) ? undefined : { halfEdges, along };
}

/** The first half-edge of each triangle within the walls, or undefined if they leak. */
function fillWithin({ halfedges }: Triangulation, walls: Walls): number[] | undefined {
  const inside: number[] = [];
  const isInside: boolean[] = new Array(halfedges.length).fill(false);
  const include = (halfEdge: number): void => {
    const first = halfEdge - (halfEdge % 3);
    if (!isInside[first]) inside.push(first);
    isInside[first] = true;
  };
  let done = 0;
  for (const wall of walls.halfEdges) {
    for (include(wall); done < inside.length; done++) {
      for (let halfEdge = inside[done]; halfEdge < inside[done] + 3; halfEdge++) {
        if (walls.along[halfEdge] !== NONE) continue;
        const across = halfedges[halfEdge];
        if (across < 0 || walls.along[across] !== NONE) return undefined;
        include(across);
      }
    }
  }
  return inside;
}
