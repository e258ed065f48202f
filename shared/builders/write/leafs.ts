/** The consoles keep each subsector's closed polygon in LEAFS, and only its walls in SEGS. */
import { NONE } from '../../base/elements';
import { distanceToSegment } from '../../geometry/measure';
import type { Job } from '../job';
import { firstSegsFor, segPoints, segsOf, wallSegsOf, type Tree } from '../tree';

const STRAIGHT = 1 / 32;

/**
 * A corner between two minisegs in a row is there only to meet a neighbour's, and can be spared.
 */
function isSpare(tree: Tree, before: number, seg: number): boolean {
  if (tree.segLinedefs[before] !== NONE || tree.segLinedefs[seg] !== NONE) return false;
  const [from, corner] = segPoints(tree, before);
  return distanceToSegment(from, segPoints(tree, seg)[1], corner) < STRAIGHT;
}

/** The segs whose starts are a subsector's corners. */
function outlineOf(tree: Tree, subsector: number, mostCorners: number): number[] {
  const segs = segsOf(tree, subsector);
  return segs.length <= mostCorners
    ? segs
    : segs.filter((seg, rank) => rank === 0 || !isSpare(tree, seg - 1, seg));
}

function packLeafs(tree: Tree, { game, rules, notices }: Job): Uint8Array {
  const { mostLeafCorners = Infinity } = rules;
  const words: number[] = [];
  let wallCount = 0;
  for (const subsector of tree.firstSegs.keys()) {
    const segs = outlineOf(tree, subsector, mostLeafCorners);
    words.push(segs.length);
    for (const seg of segs)
      words.push(tree.segStarts[seg], tree.segLinedefs[seg] === NONE ? NONE : wallCount++);
    if (segs.length <= mostLeafCorners) continue;
    const { x, y } = segPoints(tree, segs[0])[0];
    notices.push(
      `The floor at ${Math.round(x)}, ${Math.round(y)} has more corners than ${game.title} can draw.`,
    );
  }
  return new Uint8Array(new Uint16Array(words).buffer);
}

export function splitOffLeafs(closed: Tree, job: Job): { tree: Tree; leafs: Uint8Array } {
  const isWall = (_: number, seg: number): boolean => closed.segLinedefs[seg] !== NONE;
  const segCounts = closed.segCounts.map((_, subsector) => wallSegsOf(closed, subsector).length);
  const tree = {
    ...closed,
    segStarts: closed.segStarts.filter(isWall),
    segEnds: closed.segEnds.filter(isWall),
    segLinedefs: closed.segLinedefs.filter(isWall),
    segSides: closed.segSides.filter(isWall),
    segPartners: undefined,
    firstSegs: firstSegsFor(segCounts),
    segCounts,
  };
  return { tree, leafs: packLeafs(closed, job) };
}
