/** The consoles keep each subsector's closed polygon in LEAFS, and only its walls in SEGS. */
import { NONE } from '../../base/elements';
import { segsOf, wallSegsOf, type Tree } from '../tree';

export function splitOffLeafs(closed: Tree): { tree: Tree; leafs: Uint8Array } {
  const isWall = (_: number, seg: number): boolean => closed.segLinedefs[seg] !== NONE;
  const firstSegs = closed.firstSegs.slice();
  const words: number[] = [];
  let wallCount = 0;
  closed.segCounts.forEach((count, subsector) => {
    firstSegs[subsector] = wallCount;
    words.push(count);
    for (const seg of segsOf(closed, subsector)) {
      words.push(closed.segStarts[seg], closed.segLinedefs[seg] === NONE ? NONE : wallCount++);
    }
  });
  const tree = {
    ...closed,
    segStarts: closed.segStarts.filter(isWall),
    segEnds: closed.segEnds.filter(isWall),
    segLinedefs: closed.segLinedefs.filter(isWall),
    segSides: closed.segSides.filter(isWall),
    segPartners: undefined,
    firstSegs,
    segCounts: firstSegs.map((_, subsector) => wallSegsOf(closed, subsector).length),
  };
  return { tree, leafs: new Uint8Array(new Uint16Array(words).buffer) };
}
