/** Checks a tree against the map's own lines, sharing no geometry with the builder. */
import { NONE, type Box } from '../../base/elements';
import { along, distance } from '../../geometry/measure';
import { sidePoints, type Floorplan } from '../floorplan';
import { segPoints, segsOf, wallSegsOf, type Tree } from '../tree';
import { lineFault, ROUNDING, type BuildFault } from './faults';

const UNREACHED = -2;

function segFault(tree: Tree, seg: number, kind: BuildFault['kind'], what: string): BuildFault {
  const at = along(...segPoints(tree, seg), 0.5);
  return lineFault(kind, `Seg ${seg} ${what}.`, at, tree.segLinedefs[seg]);
}

function lengthBetween(vertices: Float64Array, from: number, to: number): number {
  const dx = vertices[to * 2] - vertices[from * 2];
  const dy = vertices[to * 2 + 1] - vertices[from * 2 + 1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** For each node and each subsector, the entry of `children` that names it. */
function parentEntries({
  children,
  firstSegs,
}: Tree): Record<'ofNode' | 'ofSubsector', Int32Array> {
  const ofNode = new Int32Array(children.length / 2).fill(NONE);
  const ofSubsector = new Int32Array(firstSegs.length).fill(children.length > 0 ? UNREACHED : NONE);
  const waiting = ofNode.length > 0 ? [ofNode.length - 1] : [];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    for (const entry of [node * 2, node * 2 + 1]) {
      const child = children[entry];
      if (child < 0) ofSubsector[~child] = entry;
      else ofNode[child] = entry;
      if (child >= 0) waiting.push(child);
    }
  }
  return { ofNode, ofSubsector };
}

/** What is wrong with a point's being below one child of a node, if anything. */
function misplacement(
  { boxes, partitions }: Tree,
  entry: number,
  x: number,
  y: number,
): 'box' | 'wrong-side' | undefined {
  const box = entry * 4;
  if (
    Math.max(y - boxes[box], boxes[box + 1] - y, boxes[box + 2] - x, x - boxes[box + 3]) > ROUNDING
  )
    return 'box';
  const line = (entry >> 1) * 4;
  const dx = partitions[line + 2];
  const dy = partitions[line + 3];
  const right = (x - partitions[line]) * dy - (y - partitions[line + 1]) * dx;
  const astray = entry & 1 ? right : -right;
  return astray > 0 && astray / Math.sqrt(dx * dx + dy * dy) > ROUNDING ? 'wrong-side' : undefined;
}

function boxOfSegs({ vertices, segStarts, segEnds }: Tree, segs: readonly number[]): Box {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const seg of segs) {
    const start = segStarts[seg] * 2;
    const end = segEnds[seg] * 2;
    minX = Math.min(minX, vertices[start], vertices[end]);
    maxX = Math.max(maxX, vertices[start], vertices[end]);
    minY = Math.min(minY, vertices[start + 1], vertices[end + 1]);
    maxY = Math.max(maxY, vertices[start + 1], vertices[end + 1]);
  }
  return { minX, minY, maxX, maxY };
}

/** Two opposite corners tell: those nearest to and farthest from the partition. */
function holdsBox(tree: Tree, entry: number, { minX, minY, maxX, maxY }: Box): boolean {
  const line = (entry >> 1) * 4;
  const isRising = tree.partitions[line + 2] * tree.partitions[line + 3] > 0;
  return (
    !misplacement(tree, entry, minX, isRising ? maxY : minY) &&
    !misplacement(tree, entry, maxX, isRising ? minY : maxY)
  );
}

function* placementFaults(tree: Tree): Generator<BuildFault> {
  const { vertices, segStarts, segEnds } = tree;
  const { ofNode, ofSubsector } = parentEntries(tree);
  const faultOf = (seg: number, entries: readonly number[]): BuildFault | undefined => {
    const start = segStarts[seg] * 2;
    const end = segEnds[seg] * 2;
    for (const entry of entries) {
      const kind =
        misplacement(tree, entry, vertices[start], vertices[start + 1]) ??
        misplacement(tree, entry, vertices[end], vertices[end + 1]);
      if (!kind) continue;
      const where = kind === 'box' ? 'outside its box in' : 'on the wrong side of';
      return segFault(tree, seg, kind, `lies ${where} node ${entry >> 1}`);
    }
    return undefined;
  };
  for (let subsector = 0; subsector < ofSubsector.length; subsector++) {
    const parent = ofSubsector[subsector];
    const segs = wallSegsOf(tree, subsector);
    if (segs.length === 0 || parent === UNREACHED) {
      const what = segs.length === 0 ? 'has no wall to take its sector from' : 'is not in the tree';
      const at = segs.length > 0 ? segPoints(tree, segs[0])[0] : undefined;
      yield { kind: 'structure', message: `Subsector ${subsector} ${what}.`, at, elements: [] };
    }
    // Most nodes above a subsector hold all of its box, which settles them for every seg.
    const box = boxOfSegs(tree, segs);
    const doubtful: number[] = [];
    for (let entry = parent; entry >= 0; entry = ofNode[entry >> 1]) {
      if (!holdsBox(tree, entry, box)) doubtful.push(entry);
    }
    for (const seg of segs) {
      const fault = faultOf(seg, doubtful);
      if (fault) yield fault;
    }
  }
}

/** `segs` are all the walls of the seg's subsector. */
function shapeFault(
  plan: Floorplan,
  tree: Tree,
  seg: number,
  segs: readonly number[],
): 'seg-off-line' | 'concave' | undefined {
  const { vertices, segStarts, segEnds } = tree;
  const side = tree.segLinedefs[seg] * 2 + tree.segSides[seg];
  const start = plan.lineEnds[side] * 2;
  const end = plan.lineEnds[side ^ 1] * 2;
  const x = plan.vertices[start];
  const y = plan.vertices[start + 1];
  const dx = plan.vertices[end] - x;
  const dy = plan.vertices[end + 1] - y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const rightOf = (vertex: number): number =>
    ((vertices[vertex * 2] - x) * dy - (vertices[vertex * 2 + 1] - y) * dx) / length;
  if (Math.abs(rightOf(segStarts[seg])) > ROUNDING || Math.abs(rightOf(segEnds[seg])) > ROUNDING)
    return 'seg-off-line';
  for (const other of segs) {
    if (rightOf(segStarts[other]) < -ROUNDING || rightOf(segEnds[other]) < -ROUNDING)
      return 'concave';
  }
  return undefined;
}

function* shapeFaults(plan: Floorplan, tree: Tree): Generator<BuildFault> {
  for (let subsector = 0; subsector < tree.firstSegs.length; subsector++) {
    const segs = wallSegsOf(tree, subsector);
    for (const seg of segs) {
      const kind = shapeFault(plan, tree, seg, segs);
      if (!kind) continue;
      const what =
        kind === 'concave'
          ? `has a part of subsector ${subsector} behind it`
          : 'strays from its linedef';
      yield segFault(tree, seg, kind, what);
    }
  }
}

function* coverageFaults(plan: Floorplan, tree: Tree): Generator<BuildFault> {
  const covered = new Float64Array(plan.lineSectors.length);
  const pieces = new Int32Array(plan.lineSectors.length);
  tree.segLinedefs.forEach((linedef, seg) => {
    if (linedef === NONE) return;
    covered[linedef * 2 + tree.segSides[seg]] += lengthBetween(
      tree.vertices,
      tree.segStarts[seg],
      tree.segEnds[seg],
    );
    pieces[linedef * 2 + tree.segSides[seg]]++;
  });
  for (let side = 0; side < plan.lineSectors.length; side++) {
    const sector = plan.lineSectors[side];
    // Some builders leave out lines that have one sector on both sides.
    if (sector === NONE || sector === plan.lineSectors[side ^ 1]) continue;
    const length = lengthBetween(plan.vertices, plan.lineEnds[side], plan.lineEnds[side ^ 1]);
    if (Math.abs(length - covered[side]) <= ROUNDING * Math.max(1, pieces[side])) continue;
    const ends = sidePoints(plan, side >> 1);
    const message = `The segs do not match the ${side & 1 ? 'back' : 'front'} of linedef ${side >> 1}.`;
    yield lineFault('uncovered', message, along(...ends, 0.5), side >> 1);
  }
}

function* loopFaults(tree: Tree, partners: Int32Array): Generator<BuildFault> {
  const meets = (seg: number, next: number): boolean =>
    distance(segPoints(tree, seg)[1], segPoints(tree, next)[0]) <= ROUNDING;
  for (let subsector = 0; subsector < tree.firstSegs.length; subsector++) {
    const segs = segsOf(tree, subsector);
    for (const [rank, seg] of segs.entries()) {
      const partner = partners[seg];
      if (!meets(seg, segs[(rank + 1) % segs.length])) {
        yield segFault(tree, seg, 'open-loop', 'does not end where the next one starts');
      } else if (
        partner !== NONE &&
        (partners[partner] !== seg || !meets(seg, partner) || !meets(partner, seg))
      ) {
        yield segFault(tree, seg, 'partner', 'does not lie against its partner');
      }
    }
  }
}

export function* treeFaults(plan: Floorplan, tree: Tree): Generator<BuildFault> {
  yield* placementFaults(tree);
  yield* shapeFaults(plan, tree);
  yield* coverageFaults(plan, tree);
  if (tree.segPartners) yield* loopFaults(tree, tree.segPartners);
}
