import { BACK, FRONT, NONE, type Point, type Side, type Vertex } from '../base/elements';
import type { MapStore } from '../map/store';
import { clockwiseArea } from './measure';
import { rightness, samePoint, spotKey, type SpotKey } from './predicates';

/** One side of a linedef, directed so that its sector lies on the right. */
export interface SectorEdge {
  readonly from: Vertex;
  readonly to: Vertex;
  readonly lineId: number;
  readonly side: Side;
}

export interface Loop {
  readonly edges: readonly SectorEdge[];
  /** Where each edge starts. */
  readonly points: readonly Vertex[];
  /** Positive for an outer boundary, negative for the rim of a hole. */
  readonly area: number;
}

export interface Outline {
  /** Every walk that came back to its start. An open sector may still have some. */
  readonly loops: readonly Loop[];
  /** As many edges leave every corner as arrive at it. A sector with no edges is closed. */
  readonly closed: boolean;
  /** The corners where that is not so. */
  readonly openEnds: readonly Vertex[];
}

interface Corner {
  readonly vertex: Vertex;
  /** Positions in the list of edges. */
  readonly leaving: number[];
  arrivals: number;
}

/** A sector's boundary. Lines of no length, or with the sector on both sides, bound nothing. */
export function sectorEdges(map: MapStore, sectorId: number): SectorEdge[] {
  const edges: SectorEdge[] = [];
  for (const lineId of map.linesOfSector(sectorId)) {
    const ends = map.endsOf(lineId);
    const inFront = map.sectorOf(lineId, FRONT) === sectorId;
    const behind = map.sectorOf(lineId, BACK) === sectorId;
    if (!ends || inFront === behind || samePoint(ends[0], ends[1])) continue;
    if (inFront) edges.push({ from: ends[0], to: ends[1], lineId, side: FRONT });
    else edges.push({ from: ends[1], to: ends[0], lineId, side: BACK });
  }
  return edges;
}

export function traceSector(map: MapStore, sectorId: number): Outline {
  return traceEdges(sectorEdges(map, sectorId));
}

/** Corners are matched by position, since engines draw two vertices on one spot as one. */
export function traceEdges(edges: readonly SectorEdge[]): Outline {
  const corners = new Map<SpotKey, Corner>();
  const cornerAt = (vertex: Vertex): Corner => {
    const key = spotKey(vertex);
    let corner = corners.get(key);
    if (!corner) corners.set(key, (corner = { vertex, leaving: [], arrivals: 0 }));
    return corner;
  };
  const destinations = edges.map((edge, index) => {
    cornerAt(edge.from).leaving.push(index);
    const destination = cornerAt(edge.to);
    destination.arrivals++;
    return destination;
  });
  const openEnds: Vertex[] = [];
  for (const { arrivals, leaving, vertex } of corners.values()) {
    if (arrivals !== leaving.length) openEnds.push(vertex);
  }

  const loops: Loop[] = [];
  for (let first = 0; first < edges.length; first++) {
    const walked = destinations[first] && walkFrom(first, edges, destinations);
    if (!walked) continue;
    const points = walked.map((edge) => edge.from);
    loops.push({ edges: walked, points, area: clockwiseArea(points) });
  }
  return { loops, closed: openEnds.length === 0, openEnds };
}

/** Strikes out the destination of each edge that it follows, so every walk ends. */
function walkFrom(
  first: number,
  edges: readonly SectorEdge[],
  destinations: (Corner | undefined)[],
): SectorEdge[] | undefined {
  const walked: SectorEdge[] = [];
  let at = first;
  for (let corner = destinations[at]; corner; corner = destinations[at]) {
    const edge = edges[at];
    destinations[at] = undefined;
    walked.push(edge);
    at = NONE;
    for (const way of corner.leaving) {
      const isOpen = way === first || destinations[way] !== undefined;
      if (isOpen && (at === NONE || turnsMoreRight(edge, edges[way], edges[at]))) at = way;
    }
    if (at === NONE) return undefined;
    if (at === first) return walked;
  }
  return undefined;
}

function turnsMoreRight({ from, to }: SectorEdge, way: SectorEdge, other: SectorEdge): boolean {
  const order = turnClass(from, to, way.to) - turnClass(from, to, other.to);
  return order < 0 || (order === 0 && rightness(to, other.to, way.to) > 0);
}

/** Right, straight on, left, then back the same way. */
function turnClass(from: Point, corner: Point, next: Point): number {
  const side = rightness(from, corner, next);
  if (side !== 0) return side > 0 ? 0 : 2;
  const onward =
    (corner.x - from.x) * (next.x - corner.x) + (corner.y - from.y) * (next.y - corner.y);
  return onward > 0 ? 1 : 3;
}

/** Whether a ray east from `point` meets a→b. The ray is a hair high, so no corner counts twice. */
export function liesEastOf(point: Point, a: Point, b: Point): boolean {
  if (a.y > point.y === b.y > point.y) return false;
  return a.y < b.y ? rightness(a, b, point) < 0 : rightness(a, b, point) > 0;
}

export function loopContains(loop: readonly Point[], point: Point): boolean {
  let isInside = false;
  loop.forEach((corner, i) => {
    if (liesEastOf(point, corner, loop[(i + 1) % loop.length])) isInside = !isInside;
  });
  return isInside;
}

/** Holes count against it. */
export function areaOfLoops(loops: readonly Loop[]): number {
  return loops.reduce((sum, loop) => sum + loop.area, 0);
}
