import Constrainautor from '@kninnug/constrainautor';
import Delaunator from 'delaunator';
import { incircle } from 'robust-predicates';
import { NONE, type Point } from '../../base/elements';
import { rightness } from '../../geometry/predicates';

/** One triangle's side of an edge. Triangles run clockwise, so it has its triangle on its right. */
export class Edge<Corner extends Point> {
  twin: Edge<Corner> | undefined;
  /** The fixed line that it is part of, or NONE where it is free to be replaced. */
  line = NONE;

  constructor(
    readonly triangle: Triangle<Corner>,
    readonly from: Corner,
    readonly to: Corner,
  ) {}

  /** The triangle's other two edges, in order. */
  get others(): [Edge<Corner>, Edge<Corner>] {
    const { edges } = this.triangle;
    const index = edges.indexOf(this);
    return [edges[(index + 1) % 3], edges[(index + 2) % 3]];
  }

  join(twin: Edge<Corner> | undefined, line: number): void {
    this.twin = twin;
    this.line = line;
    if (!twin) return;
    twin.twin = this;
    twin.line = line;
  }
}

export class Triangle<Corner extends Point> {
  readonly edges: readonly Edge<Corner>[];
  isReplaced = false;

  constructor(
    readonly corners: readonly [Corner, Corner, Corner],
    /** Passed on to the triangles that replace it. */
    readonly region: number,
  ) {
    const [a, b, c] = corners;
    this.edges = [new Edge(this, a, b), new Edge(this, b, c), new Edge(this, c, a)];
  }
}

export function middleOfTriangle([a, b, c]: readonly Point[]): Point {
  return { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
}

/**
 * The constrained Delaunay triangles of some corners. `lines` are pairs of indices into them that
 * must not cross. Triangles whose middle has the region NONE are left out.
 */
export function triangulate<Corner extends Point>(
  corners: readonly Corner[],
  lines: readonly (readonly [number, number])[],
  regionAt: (middle: Point) => number,
): Triangle<Corner>[] {
  const delaunay = new Delaunator(corners.flatMap(({ x, y }) => [x, y]));
  if (delaunay.triangles.length === 0) return [];
  new Constrainautor(delaunay).constrainAll(lines.map(([a, b]) => [a, b]));
  const keyOf = (a: number, b: number): number => Math.min(a, b) * corners.length + Math.max(a, b);
  const lineBetween = new Map(lines.map(([a, b], line) => [keyOf(a, b), line]));
  const triangles: Triangle<Corner>[] = [];
  const edges: (Edge<Corner> | undefined)[] = [];
  for (let first = 0; first < delaunay.triangles.length; first += 3) {
    const ids = delaunay.triangles.subarray(first, first + 3);
    const [a, b, c] = [corners[ids[0]], corners[ids[1]], corners[ids[2]]];
    const region = regionAt(middleOfTriangle([a, b, c]));
    if (region === NONE) continue;
    const triangle = new Triangle([a, b, c], region);
    triangle.edges.forEach((edge, i) => {
      const line = lineBetween.get(keyOf(ids[i], ids[(i + 1) % 3])) ?? NONE;
      edge.join(edges[delaunay.halfedges[first + i]], line);
      edges[first + i] = edge;
    });
    triangles.push(triangle);
  }
  return triangles;
}

/** Whether the triangle beyond `edge` has to give way to a new corner, and can without folding. */
function givesWay<Corner extends Point>(edge: Edge<Corner>, corner: Point): boolean {
  if (edge.line !== NONE || !edge.twin || edge.twin.triangle.isReplaced) return false;
  const { from: a, to: b } = edge;
  const c = edge.twin.others[0].to;
  return (
    incircle(a.x, a.y, b.x, b.y, c.x, c.y, corner.x, corner.y) > 0 &&
    rightness(a, c, corner) > 0 &&
    rightness(c, b, corner) > 0
  );
}

/** Adds a corner inside a triangle or on a fixed edge, and returns the triangles around it. */
export function insertCorner<Corner extends Point>(
  corner: Corner,
  where: Triangle<Corner> | Edge<Corner>,
): Triangle<Corner>[] {
  const split = where instanceof Edge ? where : undefined;
  const rim: Edge<Corner>[] = [];
  const clear = (edges: readonly Edge<Corner>[]): void => {
    edges[0].triangle.isReplaced = true;
    for (const edge of edges) {
      if (edge.twin && givesWay(edge, corner)) clear(edge.twin.others);
      else rim.push(edge);
    }
  };
  clear(where instanceof Edge ? where.others : where.edges);
  if (split?.twin) clear(split.twin.others);

  const fan = rim.map(
    ({ from, to, triangle }) => new Triangle([from, to, corner], triangle.region),
  );
  const lineTo = (end: Corner): number =>
    split && (end === split.from || end === split.to) ? split.line : NONE;
  fan.forEach(({ edges: [outer, inward, outward] }, i) => {
    const next = fan[(i + 1) % fan.length].edges[2];
    outer.join(rim[i].twin, rim[i].line);
    inward.join(next.to === inward.from ? next : undefined, lineTo(inward.from));
    outward.line = lineTo(outward.to);
  });
  return fan;
}
