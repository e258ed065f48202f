/** Checks a tree against the map's own lines, sharing no geometry with the builder. */
import { NONE, type Point } from '../../base/elements';
import { along, distance } from '../../geometry/measure';
import { sidePoints, type Floorplan } from '../floorplan';
import { segPoints, segsOf, wallSegsOf, type Tree } from '../tree';
import { lineFault, ROUNDING, type BuildFault } from './faults';

const UNREACHED = -2;

/** How far a point is to the right of a→b. */
function rightOf(a: Point, b: Point, { x, y }: Point): number {
  return ((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / distance(a, b);
}

function segFault(tree: Tree, seg: number, kind: BuildFault['kind'], what: string): BuildFault {
  const at = along(...segPoints(tree, seg), 0.5);
  return lineFault(kind, `Seg ${seg} ${what}.`, at, tree.segLinedefs[seg]);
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

/** What is wrong with a vertex's being below one child of a node, if anything. */
function misplacement(tree: Tree, entry: number, vertex: number): 'box' | 'wrong-side' | undefined {
  const { boxes, partitions, vertices } = tree;
  const x = vertices[vertex * 2];
  const y = vertices[vertex * 2 + 1];
  const box = entry * 4;
  if (
    Math.max(y - boxes[box], boxes[box + 1] - y, boxes[box + 2] - x, x - boxes[box + 3]) > ROUNDING
  )
    return 'box';
  const line = (entry >> 1) * 4;
  const dx = partitions[line + 2];
  const dy = partitions[line + 3];
  const right =
    ((x - partitions[line]) * dy - (y - partitions[line + 1]) * dx) / Math.sqrt(dx * dx + dy * dy);
  return (entry & 1 ? right : -right) > ROUNDING ? 'wrong-side' : undefined;
}

function* placementFaults(tree: Tree): Generator<BuildFault> {
  const { ofNode, ofSubsector } = parentEntries(tree);
  const faultOf = (seg: number, parent: number): BuildFault | undefined => {
    for (let entry = parent; entry >= 0; entry = ofNode[entry >> 1]) {
      const kind =
        misplacement(tree, entry, tree.segStarts[seg]) ??
        misplacement(tree, entry, tree.segEnds[seg]);
      const where = kind === 'box' ? 'outside its box in' : 'on the wrong side of';
      if (kind) return segFault(tree, seg, kind, `lies ${where} node ${entry >> 1}`);
    }
    return undefined;
  };
  for (const [subsector, parent] of ofSubsector.entries()) {
    const segs = wallSegsOf(tree, subsector);
    if (segs.length === 0 || parent === UNREACHED) {
      const what = segs.length === 0 ? 'has no wall to take its sector from' : 'is not in the tree';
      const at = segs.length > 0 ? segPoints(tree, segs[0])[0] : undefined;
      yield { kind: 'structure', message: `Subsector ${subsector} ${what}.`, at, elements: [] };
    }
    for (const seg of segs) {
      const fault = faultOf(seg, parent);
      if (fault) yield fault;
    }
  }
}

function* shapeFaults(plan: Floorplan, tree: Tree): Generator<BuildFault> {
  for (let subsector = 0; subsector < tree.firstSegs.length; subsector++) {
    const segs = wallSegsOf(tree, subsector);
    const corners = segs.flatMap((seg) => segPoints(tree, seg));
    for (const [rank, seg] of segs.entries()) {
      const [a, b] = sidePoints(plan, tree.segLinedefs[seg], tree.segSides[seg]);
      const strays = (corner: number): boolean =>
        Math.abs(rightOf(a, b, corners[corner])) > ROUNDING;
      if (strays(rank * 2) || strays(rank * 2 + 1)) {
        yield segFault(tree, seg, 'seg-off-line', 'strays from its linedef');
      } else if (corners.some((corner) => rightOf(a, b, corner) < -ROUNDING)) {
        yield segFault(tree, seg, 'concave', `has a part of subsector ${subsector} behind it`);
      }
    }
  }
}

function* coverageFaults(plan: Floorplan, tree: Tree): Generator<BuildFault> {
  const covered = new Float64Array(plan.lineSectors.length);
  const pieces = new Int32Array(plan.lineSectors.length);
  tree.segLinedefs.forEach((linedef, seg) => {
    if (linedef === NONE) return;
    covered[linedef * 2 + tree.segSides[seg]] += distance(...segPoints(tree, seg));
    pieces[linedef * 2 + tree.segSides[seg]]++;
  });
  for (const [side, sector] of plan.lineSectors.entries()) {
    // Some builders leave out lines that have one sector on both sides.
    if (sector === NONE || sector === plan.lineSectors[side ^ 1]) continue;
    const ends = sidePoints(plan, side >> 1);
    if (Math.abs(distance(...ends) - covered[side]) <= ROUNDING * Math.max(1, pieces[side]))
      continue;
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
