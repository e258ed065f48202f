/**
 * The hot loop: how a line would divide a set. Pieces are copied into single precision, four to a
 * vector, relative to a point of the set. In a large set, runs of pieces also get a box, and a run
 * whose box the line misses is counted whole.
 */

import { Records } from '../lists';
import { Line } from '../map';
import { onLine } from '../tolerance';
import { BOTH_SIDES, cutPriceOf, Piece, pieces } from './pieces';

const LANES = 4;
const QUADS_PER_RUN = 4;
const FEWEST_QUADS_FOR_BOXES = 24;
/** Bounds the error of a distance in single precision, as a share of the set's extent. */
const RELATIVE_ERROR: f64 = 1.0 / 1048576;

/** A piece's weight estimates how much of the tree it will need. */
export const RETIRED_WEIGHT = 3;
const SIDE_WEIGHT = 4;

function weightOf(piece: Piece): i32 {
  return select(RETIRED_WEIGHT, SIDE_WEIGHT << i32(piece.sides === BOTH_SIDES), piece.isRetired);
}

@unmanaged
class Quad {
  x1: v128;
  y1: v128;
  x2: v128;
  y2: v128;
  weight: v128;
  cutPrice: v128;
}

/** One run of a `RunQuad`: the same fields, seen from that run's lane. */
@unmanaged
class Lane {
  @inline setFloat(field: usize, value: f32): void {
    store<f32>(changetype<usize>(this) + field, value);
  }

  @inline setInteger(field: usize, value: i32): void {
    store<i32>(changetype<usize>(this) + field, value);
  }
}

/** The boxes of four runs. */
@unmanaged
class RunQuad {
  centreX: v128;
  centreY: v128;
  halfWidth: v128;
  halfHeight: v128;
  weight: v128;
}

export class Tally {
  /** A piece that is cut counts on both sides; one that lies along the line, on neither. */
  rightWeight: i32 = 0;
  leftWeight: i32 = 0;
  cutPrice: i32 = 0;
  /** Of the whole set. */
  totalWeight: i32 = 0;
}

export const tally = new Tally();
const quads = new Records<Quad>();
const runQuads = new Records<RunQuad>();
let originX: f64 = 0;
let originY: f64 = 0;
let tolerance: f32 = 0;

function laneOf(run: i32): Lane {
  return changetype<Lane>(changetype<usize>(runQuads[run >> 2]) + usize(run & 3) * 4);
}

function sumOf(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

function largestOf(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

function boxRun(run: i32): void {
  let minX = f32x4.splat(Infinity);
  let minY = minX;
  let maxX = f32x4.neg(minX);
  let maxY = maxX;
  let weight = i32x4.splat(0);
  for (let i = 0; i < QUADS_PER_RUN; i++) {
    const quad = quads[run * QUADS_PER_RUN + i];
    minX = f32x4.pmin(minX, f32x4.pmin(quad.x1, quad.x2));
    maxX = f32x4.pmax(maxX, f32x4.pmax(quad.x1, quad.x2));
    minY = f32x4.pmin(minY, f32x4.pmin(quad.y1, quad.y2));
    maxY = f32x4.pmax(maxY, f32x4.pmax(quad.y1, quad.y2));
    weight = i32x4.add(weight, quad.weight);
  }
  const west = -largestOf(f32x4.neg(minX));
  const south = -largestOf(f32x4.neg(minY));
  const halfWidth = (largestOf(maxX) - west) / 2;
  const halfHeight = (largestOf(maxY) - south) / 2;
  const lane = laneOf(run);
  lane.setFloat(offsetof<RunQuad>('centreX'), west + halfWidth);
  lane.setFloat(offsetof<RunQuad>('centreY'), south + halfHeight);
  lane.setFloat(offsetof<RunQuad>('halfWidth'), halfWidth);
  lane.setFloat(offsetof<RunQuad>('halfHeight'), halfHeight);
  lane.setInteger(offsetof<RunQuad>('weight'), sumOf(weight));
}

function measureQuads(): void {
  let extent = f32x4.splat(0);
  let weight = i32x4.splat(0);
  for (let i = 0; i < quads.length; i++) {
    const quad = quads[i];
    extent = f32x4.pmax(extent, f32x4.pmax(f32x4.abs(quad.x1), f32x4.abs(quad.y1)));
    extent = f32x4.pmax(extent, f32x4.pmax(f32x4.abs(quad.x2), f32x4.abs(quad.y2)));
    weight = i32x4.add(weight, quad.weight);
  }
  // Wider than the exact cut's, so whatever is counted on a side really ends up there.
  tolerance = f32(onLine + f64(largestOf(extent)) * RELATIVE_ERROR);
  tally.totalWeight = sumOf(weight);
}

/** x1, y1, x2, y2 */
function endsOf(piece: Piece, origin: v128): v128 {
  const address = changetype<usize>(piece);
  const first = f32x4.demote_f64x2_zero(
    f64x2.sub(v128.load(address, offsetof<Piece>('x1')), origin),
  );
  const last = f32x4.demote_f64x2_zero(
    f64x2.sub(v128.load(address, offsetof<Piece>('x2')), origin),
  );
  return v128.shuffle<f32>(first, last, 0, 1, 4, 5);
}

/** Lanes past the top of the stack repeat the last piece, weightless. */
function fillQuad(quad: Quad, first: i32): void {
  const last = pieces.length - 1;
  const a = pieces[min(first, last)];
  const b = pieces[min(first + 1, last)];
  const c = pieces[min(first + 2, last)];
  const d = pieces[min(first + 3, last)];
  const origin = f64x2(originX, originY);
  const endsA = endsOf(a, origin);
  const endsB = endsOf(b, origin);
  const endsC = endsOf(c, origin);
  const endsD = endsOf(d, origin);
  const startsAB = v128.shuffle<f32>(endsA, endsB, 0, 4, 1, 5);
  const startsCD = v128.shuffle<f32>(endsC, endsD, 0, 4, 1, 5);
  const stopsAB = v128.shuffle<f32>(endsA, endsB, 2, 6, 3, 7);
  const stopsCD = v128.shuffle<f32>(endsC, endsD, 2, 6, 3, 7);
  quad.x1 = v128.shuffle<f32>(startsAB, startsCD, 0, 1, 4, 5);
  quad.y1 = v128.shuffle<f32>(startsAB, startsCD, 2, 3, 6, 7);
  quad.x2 = v128.shuffle<f32>(stopsAB, stopsCD, 0, 1, 4, 5);
  quad.y2 = v128.shuffle<f32>(stopsAB, stopsCD, 2, 3, 6, 7);
  const isReal = i32x4.le_s(i32x4(0, 1, 2, 3), i32x4.splat(last - first));
  quad.weight = v128.and(isReal, i32x4(weightOf(a), weightOf(b), weightOf(c), weightOf(d)));
  quad.cutPrice = v128.and(
    isReal,
    i32x4(cutPriceOf(a), cutPriceOf(b), cutPriceOf(c), cutPriceOf(d)),
  );
}

/** Takes the top set as the one that lines are tallied against. */
export function loadSet(start: i32): void {
  const count = pieces.length - start;
  const hasBoxes = count >= FEWEST_QUADS_FOR_BOXES * LANES;
  const step = hasBoxes ? LANES * QUADS_PER_RUN * LANES : LANES;
  const padded = (count + step - 1) & -step;
  quads.resize(padded / LANES);
  originX = pieces[start].x1;
  originY = pieces[start].y1;
  for (let i = 0; i < quads.length; i++) fillQuad(quads[i], start + i * LANES);
  measureQuads();
  runQuads.resize(hasBoxes ? padded / step : 0);
  for (let run = 0; run < runQuads.length * LANES; run++) boxRun(run);
}

function projected(x: v128, y: v128, normalX: v128, normalY: v128): v128 {
  return f32x4.add(f32x4.mul(x, normalX), f32x4.mul(y, normalY));
}

/** Fills `tally`, or returns false as soon as the cuts cost more than `mostCutPrice`. */
export function tallyLine(line: Line, mostCutPrice: i32): bool {
  const offset = f32(-line.distanceTo(originX, originY));
  const normalX = f32x4.splat(f32(line.normalX));
  const normalY = f32x4.splat(f32(line.normalY));
  const rightEdge = f32x4.splat(offset + tolerance);
  const leftEdge = f32x4.splat(offset - tolerance);
  let right = i32x4.splat(0);
  let left = right;
  let price = right;

  // A set without boxes is one long run, which is always entered.
  const hasBoxes = runQuads.length > 0;
  const quadsPerRun = hasBoxes ? QUADS_PER_RUN : quads.length;
  for (let group = 0; group < max(runQuads.length, 1); group++) {
    let entered = 1;
    if (hasBoxes) {
      const runs = runQuads[group];
      const centre = projected(runs.centreX, runs.centreY, normalX, normalY);
      const reach = projected(
        runs.halfWidth,
        runs.halfHeight,
        f32x4.abs(normalX),
        f32x4.abs(normalY),
      );
      const allRight = f32x4.gt(f32x4.sub(centre, reach), rightEdge);
      const allLeft = f32x4.lt(f32x4.add(centre, reach), leftEdge);
      right = i32x4.add(right, v128.and(runs.weight, allRight));
      left = i32x4.add(left, v128.and(runs.weight, allLeft));
      entered = i32x4.bitmask(v128.not(v128.or(allRight, allLeft)));
      if (entered === 0) continue;
    }
    for (; entered !== 0; entered &= entered - 1) {
      const first = (group * LANES + ctz(entered)) * QUADS_PER_RUN;
      for (let i = first; i < first + quadsPerRun; i++) {
        const quad = quads[i];
        const from = projected(quad.x1, quad.y1, normalX, normalY);
        const to = projected(quad.x2, quad.y2, normalX, normalY);
        const reachesRight = f32x4.gt(f32x4.pmax(from, to), rightEdge);
        const reachesLeft = f32x4.lt(f32x4.pmin(from, to), leftEdge);
        right = i32x4.add(right, v128.and(quad.weight, reachesRight));
        left = i32x4.add(left, v128.and(quad.weight, reachesLeft));
        price = i32x4.add(price, v128.and(quad.cutPrice, v128.and(reachesRight, reachesLeft)));
      }
    }
    if (sumOf(price) > mostCutPrice) return false;
  }
  tally.rightWeight = sumOf(right);
  tally.leftWeight = sumOf(left);
  tally.cutPrice = sumOf(price);
  return true;
}
