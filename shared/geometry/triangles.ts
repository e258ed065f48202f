import earcut from 'earcut';
import type { Point } from '../base/elements';
import { remembered } from '../base/remembered';
import type { MapStore } from '../map/store';
import { along, distanceToSegment } from './measure';
import {
  areaOfLoops,
  liesEastOf,
  loopContains,
  sectorEdges,
  traceEdges,
  type Loop,
  type SectorEdge,
} from './outlines';
import { rightness } from './predicates';
import { sweepTriangles } from './sweep';

/** Ear clipping fails silently, so its area must agree with the outline's to this share. */
const AREA_TOLERANCE = 1e-7;

/** Ear clipping makes the better triangles, but its time grows with the square of the holes. */
const MOST_LOOPS_CLIPPED = 1000;

/** A plain array, since a typed one costs far more to make and a terrain has thousands. */
export type Corners = readonly number[];

interface Remembered {
  readonly revision: number;
  /** What the triangles were made from; for a small convex sector, the triangles themselves. */
  readonly shape: readonly number[];
  readonly triangles: Corners;
}

interface Heart extends Point {
  /** The distance to the nearest edge. */
  readonly room: number;
}

const hearts = new WeakMap<Corners, Heart | undefined>();
const knownByMap = new WeakMap<MapStore, Remembered[]>();

/**
 * A sector's floor: x and y of each corner, three corners a triangle, anticlockwise from above.
 * A broken sector is filled as far as its sides allow. A wholly self-referencing one has no
 * triangles, just as the engine shows the floor around it in its place.
 *
 * It is the very same array for as long as the sector keeps its shape.
 */
export function sectorTriangles(map: MapStore, sectorId: number): Corners {
  const sectors = remembered(knownByMap, map, () => new Array(map.table('sector').length));
  const known = sectors[sectorId] as Remembered | undefined;
  if (known?.revision === map.revision) return known.triangles;

  // Comparing boundaries, unlike listening for diffs, is also right in the middle of a transaction.
  const edges = sectorEdges(map, sectorId);
  const convex = convexTriangles(edges);
  const shape = convex ?? boundaryOf(edges);
  const isSame =
    known?.shape.length === shape.length && known.shape.every((value, i) => value === shape[i]);
  const triangles = isSame ? known.triangles : (convex ?? triangulateEdges(edges));
  sectors[sectorId] = { revision: map.revision, shape, triangles };
  return triangles;
}

function boundaryOf(edges: readonly SectorEdge[]): number[] {
  const boundary: number[] = [];
  for (const { from, to } of edges) boundary.push(from.x, from.y, to.x, to.y);
  return boundary;
}

export function areaOfTriangles(corners: ArrayLike<number>): number {
  let doubled = 0;
  for (let i = 0; i < corners.length; i += 6) doubled += Math.abs(doubledArea(corners, i));
  return doubled / 2;
}

/** A point well inside a sector, for a label or an arrow's tip. */
export function heartOf(map: MapStore, sectorId: number): Heart | undefined {
  const corners = sectorTriangles(map, sectorId);
  return remembered(hearts, corners, () => findHeart(corners, sectorEdges(map, sectorId)));
}

function findHeart(corners: Corners, edges: readonly SectorEdge[]): Heart | undefined {
  const centroid = { x: 0, y: 0 };
  const area = areaOfTriangles(corners);
  let largest = { x: 0, y: 0, area: 0 };
  for (let at = 0; at < corners.length; at += 6) {
    const x = (corners[at] + corners[at + 2] + corners[at + 4]) / 3;
    const y = (corners[at + 1] + corners[at + 3] + corners[at + 5]) / 3;
    const own = Math.abs(doubledArea(corners, at)) / 2;
    centroid.x += (x * own) / area;
    centroid.y += (y * own) / area;
    if (own > largest.area) largest = { x, y, area: own };
  }
  if (area === 0) return undefined;
  const withRoom = ({ x, y }: Point): Heart => {
    const away = edges.map(({ from, to }) => distanceToSegment(from, to, { x, y }));
    return { x, y, room: away.reduce((least, next) => Math.min(least, next)) };
  };
  const isInside = edges.filter(({ from, to }) => liesEastOf(centroid, from, to)).length % 2 === 1;
  const [middle, other] = [withRoom(centroid), withRoom(largest)];
  return isInside && middle.room >= other.room / 2 ? middle : other;
}

function triangulateEdges(edges: readonly SectorEdge[]): Corners {
  const { loops, closed } = traceEdges(edges);
  const isClippable = closed && loops.length <= MOST_LOOPS_CLIPPED;
  return (isClippable ? clipLoops(loops) : undefined) ?? sweepTriangles(edges);
}

/** Terrain, doors and steps are made of little else. Five turns to the right might make a star. */
function convexTriangles(edges: readonly SectorEdge[]): Corners | undefined {
  if (edges.length !== 3 && edges.length !== 4) return undefined;
  const { from: a, to: b } = edges[0];
  const c = cornerAfter(edges, b);
  const d = c && cornerAfter(edges, c);
  if (!c || !d || !(rightness(a, b, c) > 0)) return undefined;
  if (edges.length === 3) return d === a ? [a.x, a.y, c.x, c.y, b.x, b.y] : undefined;
  const isConvex =
    cornerAfter(edges, d) === a &&
    rightness(b, c, d) > 0 &&
    rightness(c, d, a) > 0 &&
    rightness(d, a, b) > 0;
  return isConvex ? [a.x, a.y, c.x, c.y, b.x, b.y, a.x, a.y, d.x, d.y, c.x, c.y] : undefined;
}

function cornerAfter(edges: readonly SectorEdge[], corner: Point): Point | undefined {
  for (const { from, to } of edges) if (from === corner) return to;
  return undefined;
}

function clipLoops(loops: readonly Loop[]): number[] | undefined {
  const pieces = loops
    .filter((loop) => loop.area > 0)
    .sort((a, b) => a.area - b.area)
    .map((outer) => [outer]);
  for (const hole of loops.filter((loop) => loop.area < 0)) {
    // A corner may touch the outline; the middle of an edge does not.
    const probe = along(hole.edges[0].from, hole.edges[0].to, 0.5);
    const piece = pieces.find(
      ([outer]) => outer.area > -hole.area && loopContains(outer.points, probe),
    );
    if (!piece) return undefined;
    piece.push(hole);
  }
  const corners: number[] = [];
  for (const piece of pieces) clipEars(piece, corners);
  const expected = areaOfLoops(loops);
  const error = Math.abs(areaOfTriangles(corners) - expected);
  return expected > 0 && error <= expected * AREA_TOLERANCE ? corners : undefined;
}

/** The first loop is the outer one. */
function clipEars(piece: readonly Loop[], corners: number[]): void {
  const flat: number[] = [];
  const starts: number[] = [];
  for (const loop of piece) {
    starts.push(flat.length / 2);
    for (const { x, y } of loop.points) flat.push(x, y);
  }
  for (const index of earcut(flat, starts.slice(1))) {
    corners.push(flat[index * 2], flat[index * 2 + 1]);
  }
}

function doubledArea(corners: ArrayLike<number>, at: number): number {
  return (
    (corners[at + 2] - corners[at]) * (corners[at + 5] - corners[at + 1]) -
    (corners[at + 3] - corners[at + 1]) * (corners[at + 4] - corners[at])
  );
}
