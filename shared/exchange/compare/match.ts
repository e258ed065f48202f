import { SIDES } from '../../base/elements';
import { distance } from '../../geometry/measure';
import { Pairing } from './pairing';
import { placeKey, type Corner, type Item, type Line, type LineSide, type Survey } from './survey';

/** A thing that changed as well as moved counts as the same one within this many map units. */
const THING_REACH = 128;

const sameEverything = (item: Item): string => placeKey(item) + item.signature;

/** Finds the corners that were dragged, from their neighbours that already have partners. */
function followNeighbours(corners: Pairing<Corner>): void {
  const waiting = [...corners.removed];
  for (const corner of waiting) {
    if (!corners.removed.has(corner)) continue;
    const anchors = [...corner.neighbours].flatMap((other) => corners.pairs.get(other) ?? []);
    const support = (candidate: Corner): number =>
      anchors.filter((anchor) => anchor.neighbours.has(candidate)).length;
    const candidates = new Set(anchors.flatMap((anchor) => [...anchor.neighbours]));
    const [best] = [...candidates]
      .filter(
        (candidate) => corners.added.has(candidate) && 2 * support(candidate) >= anchors.length,
      )
      .sort(
        (a, b) => support(b) - support(a) || distance(a.at, corner.at) - distance(b.at, corner.at),
      );
    if (best && corners.pair(corner, best)) waiting.push(...corner.neighbours);
  }
}

/** Finds pieces that were moved whole, by their lines that kept their length and direction. */
function followShapes(corners: Pairing<Corner>, before: Survey, after: Survey): void {
  const adrift = (lines: readonly Line[], single: Set<Corner>): Line[] =>
    lines.filter((line) => line.ends.every((end) => single.has(end)));
  const shape = ({ ends: [start, end], signature }: Line): string =>
    [(end.at.x - start.at.x).toFixed(2), (end.at.y - start.at.y).toFixed(2), signature].join();
  const lines = new Pairing(
    adrift(before.lines, corners.removed),
    adrift(after.lines, corners.added),
  );
  for (const [earlier, later] of lines.byKey(shape).pairs) {
    earlier.ends.forEach((end, i) => corners.pair(end, later.ends[i]));
  }
}

export function matchCorners(before: Survey, after: Survey): Pairing<Corner> {
  const corners = new Pairing(before.corners, after.corners).byKey(sameEverything).byKey(placeKey);
  followNeighbours(corners);
  followShapes(corners, before, after);
  followNeighbours(corners);
  return corners;
}

export function matchLines(before: Survey, after: Survey, corners: Pairing<Corner>): Pairing<Line> {
  const endsBefore = (line: Line): string =>
    line.ends.map((end) => corners.pairs.get(end)?.id ?? 'gone').join();
  const endsAfter = (line: Line): string => line.ends.map((end) => end.id).join();
  const reversed = (line: Line): string =>
    line.ends
      .map((end) => end.id)
      .reverse()
      .join();
  // Lines may lie on top of each other, so those that agree in everything go first.
  const detail = ({ signature, sides }: Line): string =>
    signature +
    JSON.stringify(sides.map((side) => [side?.fields, side?.sector?.signature, side?.sector?.at]));
  return new Pairing(before.lines, after.lines)
    .byKey(
      (line) => endsBefore(line) + detail(line),
      (line) => endsAfter(line) + detail(line),
    )
    .byKey(endsBefore, endsAfter)
    .byKey(endsBefore, reversed);
}

/** The earlier line's sides, in the order in which they lie along the later one. */
export function alignedSides(
  earlier: Line,
  later: Line,
  corners: Pairing<Corner>,
): readonly (LineSide | undefined)[] {
  return corners.pairs.get(earlier.ends[0]) === later.ends[0]
    ? earlier.sides
    : earlier.sides.toReversed();
}

/** A sector is the same as the one with which it shares the greatest length of boundary. */
export function matchSectors(
  before: Survey,
  after: Survey,
  corners: Pairing<Corner>,
  lines: Pairing<Line>,
): Pairing<Item> {
  const shared = new Map<string, { was: Item; is: Item; length: number }>();
  for (const [earlier, later] of lines.pairs) {
    const sides = alignedSides(earlier, later, corners);
    for (const side of SIDES) {
      const [was, is] = [sides[side]?.sector, later.sides[side]?.sector];
      if (!was || !is) continue;
      const key = `${was.id},${is.id}`;
      const length = (shared.get(key)?.length ?? 0) + distance(later.ends[0].at, later.ends[1].at);
      shared.set(key, { was, is, length });
    }
  }
  const sectors = new Pairing(before.sectors, after.sectors);
  const longestFirst = [...shared.values()].sort((a, b) => b.length - a.length);
  for (const { was, is } of longestFirst) sectors.pair(was, is);
  return sectors.byKey(sameEverything);
}

export function matchThings(before: Survey, after: Survey): Pairing<Item> {
  const type = (thing: Item): string => String(thing.fields.type);
  return new Pairing(before.things, after.things)
    .byKey(sameEverything)
    .byKey((thing) => `${placeKey(thing)} ${type(thing)}`)
    .byKey(placeKey)
    .byNearness(
      (thing) => thing.signature,
      (thing) => thing.at,
    )
    .byNearness(type, (thing) => thing.at, THING_REACH);
}
