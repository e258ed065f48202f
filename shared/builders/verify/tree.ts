/** Checks a tree against the map's own lines, sharing no geometry with the builder. */
import { NONE } from '../../base/elements';
import { along, distance } from '../../geometry/measure';
import { sidePoints, type Floorplan } from '../floorplan';
import { segPoints, segsOf, wallSegsOf, type Tree } from '../tree';
import { lineFault, ROUNDING, type BuildFault } from './faults';

const UNREACHED = -2;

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
  const right = (x - partitions[line]) * dy - (y - partitions[line + 1]) * dx;
  const astray = entry & 1 ? right : -right;
  return astray > 0 && astray / Math.sqrt(dx * dx + dy * dy) > ROUNDING ? 'wrong-side' : undefined;
}

function* placementFaults(tree: Tree): Generator<BuildFault> {
  const { ofNode, ofSubsector } = parentEntries(tree);
  const faultOf = (seg: number, parent: number): BuildFault | undefined => {
    for (let entry = parent; entry >= 0; entry = ofNode[entry >> 1]) {
      const kind =
        misplacement(tree, entry, tree.segStarts[seg]) ??
        misplacement(tree, entry, tree.segEnds[seg]);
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
    for (const seg of segs) {
      const fault = faultOf(seg, parent);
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
  const line = sidePoints(plan, tree.segLinedefs[seg], tree.segSides[seg]);
  const { x, y } = line[0];
  const dx = line[1].x - x;
  const dy = line[1].y - y;
  const length = distance(line[0], line[1]);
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
    covered[linedef * 2 + tree.segSides[seg]] += distance(...segPoints(tree, seg));
    pieces[linedef * 2 + tree.segSides[seg]]++;
  });
  for (let side = 0; side < plan.lineSectors.length; side++) {
    const sector = plan.lineSectors[side];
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
