/** Which sectors a level camera sees into, by following its sight from opening to opening. */
import { NONE, SIDES, type Point, type Side } from '../base/elements';
import { sectorAt } from '../geometry/locate';
import { heightAt } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import type { MapDocument } from '../map/document';
import { isInsideMap, type Lens } from './camera';

/** A stretch of the picture's columns, in units to the right for each unit ahead. */
type Columns = readonly [left: number, right: number];

/** Past this much work, the view is so open that nothing is gained. */
const MOST_LINES_TRIED = 5000;
const NEAREST = 1e-3;

/** The columns that a wall covers, or undefined if it faces away or is behind the camera. */
function columnsOf({ camera, ahead, right }: Lens, start: Point, end: Point): Columns | undefined {
  const [a, b] = [start, end].map(({ x, y }) => ({
    across: (x - camera.x) * right.x + (y - camera.y) * right.y,
    depth: (x - camera.x) * ahead.x + (y - camera.y) * ahead.y,
  }));
  if (Math.max(a.depth, b.depth) < NEAREST || a.across * b.depth > b.across * a.depth)
    return undefined;
  return [
    a.depth < NEAREST ? -Infinity : a.across / a.depth,
    b.depth < NEAREST ? Infinity : b.across / b.depth,
  ];
}

function isShut(map: MapDocument, sectorId: number, ends: readonly Point[]): boolean {
  const { floor, ceiling } = planesOf(map).of(sectorId);
  return ends.every((end) => heightAt(ceiling, end) <= heightAt(floor, end));
}

/**
 * Heights hide nothing here but for shut doors, so it errs towards too many. Mapping tricks can make
 * it miss some. Undefined where the camera is tilted or outside the map, or sees very far.
 */
export function sectorsInSight(map: MapDocument, lens: Lens): Set<number> | undefined {
  if (lens.camera.pitchDegrees !== 0 || !isInsideMap(map, lens.camera)) return undefined;
  const spread = lens.width / 2 / lens.focalX;
  const seen = new Map<number, Columns>([[sectorAt(map, lens.camera), [-spread, spread]]]);
  const waiting = new Set(seen.keys());
  const shut = new Set<number>();

  function lookThrough(lineId: number, side: Side, [left, right]: Columns): void {
    const beyond = map.sectorOf(lineId, side === 0 ? 1 : 0);
    const ends = map.endsOf(lineId);
    const wall = beyond !== NONE && ends && columnsOf(lens, ends[side], ends[1 - side]);
    if (!wall) return;
    const [from, to] = [Math.max(left, wall[0]), Math.min(right, wall[1])];
    if (from > to) return;
    if (isShut(map, beyond, ends)) return void shut.add(beyond);
    const [knownFrom, knownTo] = seen.get(beyond) ?? [Infinity, -Infinity];
    if (from >= knownFrom && to <= knownTo) return;
    seen.set(beyond, [Math.min(from, knownFrom), Math.max(to, knownTo)]);
    waiting.add(beyond);
  }

  let linesTried = 0;
  for (const sectorId of waiting) {
    waiting.delete(sectorId);
    const columns = seen.get(sectorId) ?? [0, 0];
    for (const lineId of map.linesOfSector(sectorId)) {
      if (++linesTried > MOST_LINES_TRIED) return undefined;
      for (const side of SIDES) {
        if (map.sectorOf(lineId, side) === sectorId) lookThrough(lineId, side, columns);
      }
    }
  }
  return new Set([...seen.keys(), ...shut]);
}
