/** A BSP tree in memory, the same whichever builder made it and whichever format holds it. */
import { NONE, type Box, type Point, type Side } from '../base/elements';

/** Every number is an index into the saved map, which may differ from an edited map's ids. */
export interface Tree {
  /** x, y for each vertex: the map's own, then those that the builder added. */
  readonly vertices: Float64Array;
  readonly segStarts: Int32Array;
  readonly segEnds: Int32Array;
  /** NONE for a miniseg. */
  readonly segLinedefs: Int32Array;
  readonly segSides: Int32Array;
  /** Only in GL nodes, whose subsectors are closed loops: the seg across each seg, or NONE. */
  readonly segPartners?: Int32Array;
  /** For each subsector. */
  readonly firstSegs: Int32Array;
  readonly segCounts: Int32Array;
  /** x, y, dx, dy for each node. The root is last. */
  readonly partitions: Float64Array;
  /** Right, then left, for each node. A child below 0 is subsector ~child. */
  readonly children: Int32Array;
  /** Top, bottom, left, right for each child. */
  readonly boxes: Int32Array;
}

export interface ClosedTree extends Tree {
  readonly segPartners: Int32Array;
}

export const FIXED_ONE = 65536;

export function nodeCount(tree: Tree): number {
  return tree.children.length / 2;
}

/** With no nodes this is ~0, the only subsector. */
export function rootOf(tree: Tree): number {
  return nodeCount(tree) - 1;
}

export function childOf(tree: Tree, node: number, side: Side): number {
  return tree.children[node * 2 + side];
}

export function childBox({ boxes }: Tree, node: number, side: Side): Box {
  const at = node * 8 + side * 4;
  return { maxY: boxes[at], minY: boxes[at + 1], minX: boxes[at + 2], maxX: boxes[at + 3] };
}

export function pointOf(vertices: Float64Array, vertex: number): Point {
  return { x: vertices[vertex * 2], y: vertices[vertex * 2 + 1] };
}

export function segPoints(tree: Tree, seg: number): [Point, Point] {
  return [pointOf(tree.vertices, tree.segStarts[seg]), pointOf(tree.vertices, tree.segEnds[seg])];
}

/** Where each subsector's segs start, if they follow each other. */
export function firstSegsFor(segCounts: Int32Array): Int32Array {
  let total = 0;
  return segCounts.map((count) => (total += count) - count);
}

export function segsOf(tree: Tree, subsector: number): number[] {
  const segs: number[] = [];
  for (let i = 0; i < tree.segCounts[subsector]; i++) segs.push(tree.firstSegs[subsector] + i);
  return segs;
}

export function wallSegsOf(tree: Tree, subsector: number): number[] {
  return segsOf(tree, subsector).filter((seg) => tree.segLinedefs[seg] !== NONE);
}

/** Which child of a node holds a point, with the engine's rule for a point on the partition. */
export function sideOfNode({ partitions }: Tree, node: number, { x, y }: Point): Side {
  const at = node * 4;
  const dx = partitions[at + 2];
  const dy = partitions[at + 3];
  if (dx === 0) return x <= partitions[at] === dy > 0 ? 1 : 0;
  if (dy === 0) return y <= partitions[at + 1] === dx < 0 ? 1 : 0;
  return (y - partitions[at + 1]) * dx < (x - partitions[at]) * dy ? 0 : 1;
}

export function subsectorAt(tree: Tree, point: Point): number {
  let child = rootOf(tree);
  while (child >= 0) child = childOf(tree, child, sideOfNode(tree, child, point));
  return ~child;
}

export interface TreeSize {
  /** Minisegs included. */
  readonly segs: number;
  readonly subsectors: number;
  readonly nodes: number;
  readonly newVertices: number;
  /** Nodes above a subsector: at most, and on average. */
  readonly depth: number;
  readonly meanDepth: number;
}

export function sizeOf(tree: Tree, mapVertices: Float64Array): TreeSize {
  return {
    segs: tree.segStarts.length,
    subsectors: tree.firstSegs.length,
    nodes: nodeCount(tree),
    newVertices: (tree.vertices.length - mapVertices.length) / 2,
    ...depthOf(tree),
  };
}

function depthOf({ children, firstSegs }: Tree): { depth: number; meanDepth: number } {
  const depths = new Int32Array(children.length / 2);
  let depth = 0;
  let total = 0;
  // Every builder writes a node after its children, so going backwards meets parents first.
  for (let entry = children.length - 1; entry >= 0; entry--) {
    const below = depths[entry >> 1] + 1;
    if (children[entry] < 0) total += below;
    else depths[children[entry]] = below;
    if (below > depth) depth = below;
  }
  return { depth, meanDepth: total / firstSegs.length };
}
