/** Checks a BLOCKMAP and a REJECT against the map's own lines. */
import { NONE, type Point } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { along, distance } from '../../geometry/measure';
import { linedefCount, sidePoints, type Floorplan } from '../floorplan';
import { BLOCK_SIZE, blockAt, type Blockmap } from '../read/blockmap';
import { isRejected, rejectSize } from '../read/reject';
import { lineFault, type BuildFault } from './faults';

/** A line that only nicks a block's corner by less than this need not be listed there. */
const SHORTEST_STRETCH = 0.01;

/** A point of each stretch of a line between one grid line and the next. */
function pointsInEachBlock(a: Point, b: Point, origin: Point): Point[] {
  const isInOneBlock =
    Math.floor((a.x - origin.x) / BLOCK_SIZE) === Math.floor((b.x - origin.x) / BLOCK_SIZE) &&
    Math.floor((a.y - origin.y) / BLOCK_SIZE) === Math.floor((b.y - origin.y) / BLOCK_SIZE);
  const length = distance(a, b);
  if (isInOneBlock) return length < SHORTEST_STRETCH ? [] : [along(a, b, 0.5)];
  const fractions = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const low = Math.min(a[axis], b[axis]);
    const high = Math.max(a[axis], b[axis]);
    const first = origin[axis] + Math.ceil((low - origin[axis]) / BLOCK_SIZE) * BLOCK_SIZE;
    for (let at = first; at < high; at += BLOCK_SIZE)
      fractions.push((at - a[axis]) / (b[axis] - a[axis]));
  }
  fractions.sort((one, other) => one - other);
  const points: Point[] = [];
  for (let i = 1; i < fractions.length; i++) {
    if ((fractions[i] - fractions[i - 1]) * length < SHORTEST_STRETCH) continue;
    points.push(along(a, b, (fractions[i - 1] + fractions[i]) / 2));
  }
  return points;
}

export function* blockmapFaults(plan: Floorplan, blockmap: Blockmap): Generator<BuildFault> {
  const lists = new Map<number, Set<number>>();
  const isListed = (linedef: number, block: number): boolean =>
    block !== NONE &&
    remembered(lists, blockmap.offsetOf(block), () => new Set(blockmap.linesIn(block))).has(
      linedef,
    );
  for (let linedef = 0; linedef < linedefCount(plan); linedef++) {
    const points = pointsInEachBlock(...sidePoints(plan, linedef), blockmap.origin);
    const at = points.find((point) => !isListed(linedef, blockAt(blockmap, point)));
    if (!at) continue;
    const message = `The BLOCKMAP leaves linedef ${linedef} out of a block, where it will not block.`;
    yield lineFault('blockmap', message, at, linedef);
  }
}

/** Whatever else is hidden, two sectors that share a line can see each other. */
export function* rejectFaults(plan: Floorplan, reject: Uint8Array): Generator<BuildFault> {
  const { sectorCount, lineSectors } = plan;
  const size = rejectSize(sectorCount);
  if (reject.length > 0 && reject.length < size) {
    const message = `The REJECT has ${reject.length} bytes, but the map's sectors need ${size}.`;
    yield { kind: 'reject', message, elements: [] };
    return;
  }
  for (let side = 0; side < lineSectors.length; side++) {
    const looker = lineSectors[side];
    const target = lineSectors[side ^ 1];
    if (looker === NONE || target === NONE || !isRejected(reject, sectorCount, looker, target))
      continue;
    const ends = sidePoints(plan, side >> 1);
    const message = `The REJECT hides sector ${target} from its neighbour, sector ${looker}.`;
    if (distance(...ends) > 0) yield lineFault('reject', message, along(...ends, 0.5), side >> 1);
  }
}
