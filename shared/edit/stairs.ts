import { BACK, FRONT, NONE, type Point, type Sector } from '../base/elements';
import { InputError } from '../base/errors';
import { remembered } from '../base/remembered';
import { sectorAt } from '../geometry/locate';
import { along, distance } from '../geometry/measure';
import { loopContains } from '../geometry/outlines';
import { heightAt } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import { samePoint, spotKey, type SpotKey } from '../geometry/predicates';
import { plainHeight } from '../geometry/slopes/own';
import { boxOfPoints } from '../map/boxes';
import type { MapDocument } from '../map/document';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { drawLines } from './draw';
import { linesOf, sectorsBeside } from './elements';
import { setHeights } from './heights';
import { mergeSectors } from './sectors';
import { bothSides, endOf, sectorFaced, startOf } from './sides';
import { equationFields } from './slopes/equations';
import { sectorLike } from './stitch/divide';
import { fillingWalls } from './walls';

export interface Flight {
  readonly steps: number;
  readonly depth: number;
  /** Of each step over the last; negative goes down. */
  readonly rise: number;
  /** The ceiling climbs with the floor, so that the headroom stays the same. */
  readonly movesCeiling?: boolean;
  /** From a two-sided line, it goes out behind. */
  readonly isBehind?: boolean;
}

/** The linedef that a flight starts from. */
interface Foot {
  readonly ends: readonly [Point, Point];
  /** One unit long. */
  readonly outwards: Point;
  readonly sector: number;
}

interface Step {
  readonly outline: readonly Point[];
  readonly floor: number;
  /** Above the foot of its flight. */
  readonly lift: number;
  /** For a step in the void: the sector at the foot, which it takes after. */
  readonly model?: Sector;
}

/** Further than rounding can move a line, and less than any step is deep. */
const INSIDE_BY = 1;
/** One plus the cosine of the angle between two flights. Past 120 degrees they would form a spike. */
const LEAST_AGREEMENT = 0.5;

/**
 * Builds a flight out from each linedef: into the void behind a wall, otherwise on its front. It
 * starts from the floor at its foot. Returns the steps' sectors in order.
 */
export function buildStairs(edit: Edit, lineIds: readonly number[], flight: Flight): number[] {
  const { map } = edit;
  if (!(flight.steps >= 1)) throw new InputError('stairs need at least one step');
  const feet = lineIds.flatMap((lineId) => footOf(map, lineId, flight) ?? []);
  const feetAt = new Map<SpotKey, Foot[]>();
  for (const foot of feet) {
    for (const end of foot.ends) remembered(feetAt, spotKey(end), () => []).push(foot);
  }
  const steps = feet.flatMap((foot) => stepsFrom(map, foot, feetAt, flight));
  // A new sector takes after its neighbours, so no step is raised until all are drawn.
  const drawn = steps.map(({ outline }) => drawLines(edit, outline, { close: true }).linedefs);
  // Levelling sloped ground opens steps of its own, before any is raised.
  const touched = linesOf(map, 'sector', sectorsBeside(map, drawn.flat()));
  return fillingWalls(edit, touched, () => raiseSteps(edit, steps, drawn, flight));
}

/** `drawn` holds each step's linedefs. */
function raiseSteps(
  edit: Edit,
  steps: readonly Step[],
  drawn: readonly number[][],
  flight: Flight,
): number[] {
  const { map } = edit;
  const allDrawn = new Set(drawn.flat());
  const [floors, ceilings] = [new Map<number, number>(), new Map<number, number>()];
  steps.forEach(({ outline, floor, lift, model }, i) => {
    const crossing = linesInside(map, outline).filter((id) => allDrawn.has(id));
    const parts = asOneIfSloped(edit, sectorsInside(map, outline, [...drawn[i], ...crossing]));
    for (const id of parts) {
      const own = map.need('sector', id);
      const look = (parts.size === 1 && model) || own;
      const { heightfloor, heightceiling } = own;
      if (look !== own) edit.replace('sector', id, { ...look, heightfloor, heightceiling });
      edit.set('sector', id, equationFields('floor', undefined));
      floors.set(id, floor);
      ceilings.set(id, plainHeight(look, 'ceiling') + (flight.movesCeiling ? lift : 0));
    }
  });
  // Where flights overlap, a step may have taken in an earlier one.
  for (const id of [...floors.keys()].filter((each) => !map.get('sector', each))) {
    floors.delete(id);
    ceilings.delete(id);
  }
  setHeights(edit, 'ceiling', ceilings);
  setHeights(edit, 'floor', floors);
  return [...floors.keys()];
}

/** A triangle among the parts of a step would follow the terrain's corners, and lift them with it. */
function asOneIfSloped(edit: Edit, sectorIds: readonly number[]): Set<number> {
  const parts = new Set(sectorIds);
  if (!sectorIds.some((id) => planesOf(edit.map).floor(id).source)) return parts;
  mergeSectors(edit, [...parts]);
  return new Set(sectorIds.slice(0, 1));
}

function footOf(map: MapStore, lineId: number, { isBehind }: Flight): Foot | undefined {
  const ends = map.endsOf(lineId);
  if (!ends || distance(...ends) === 0) return undefined;
  const goesBack = isBehind || map.sectorOf(lineId, BACK) === NONE;
  const [a, b] = ends;
  const scale = (goesBack ? -1 : 1) / distance(a, b);
  const outwards = { x: (b.y - a.y) * scale, y: (a.x - b.x) * scale };
  return { ends, outwards, sector: map.sectorOf(lineId, goesBack ? FRONT : BACK) };
}

/** Where a flight's edge runs for each unit of depth. Two that would part meet half way instead. */
function edgeFrom(end: Point, foot: Foot, feetHere: readonly Foot[]): Point {
  const { outwards: own } = foot;
  const other = feetHere.length === 2 && feetHere.find((each) => each !== foot);
  if (!other) return own;
  const far = other.ends[samePoint(other.ends[0], end) ? 1 : 0];
  const near = foot.ends[samePoint(foot.ends[0], end) ? 1 : 0];
  const leansAway = (from: Point, way: Point): boolean =>
    (from.x - end.x) * way.x + (from.y - end.y) * way.y < 0;
  const agreement = 1 + own.x * other.outwards.x + own.y * other.outwards.y;
  const isParting = leansAway(far, own) && leansAway(near, other.outwards);
  if (!isParting || agreement < LEAST_AGREEMENT) return own;
  return { x: (own.x + other.outwards.x) / agreement, y: (own.y + other.outwards.y) / agreement };
}

function stepsFrom(
  map: MapDocument,
  foot: Foot,
  feetAt: ReadonlyMap<SpotKey, readonly Foot[]>,
  { steps, depth, rise }: Flight,
): Step[] {
  const edgeAt = (step: number): Point[] =>
    foot.ends.map((end) => {
      const way = edgeFrom(end, foot, feetAt.get(spotKey(end)) ?? []);
      return { x: end.x + way.x * depth * step, y: end.y + way.y * depth * step };
    });
  const base = Math.round(heightAt(planesOf(map).floor(foot.sector), along(...foot.ends, 0.5)));
  return Array.from({ length: steps }, (_, i) => {
    const lift = rise * (i + 1);
    const outline = [...edgeAt(i), ...edgeAt(i + 1).reverse()];
    const isInVoid = sectorAt(map, along(outline[0], outline[2], 0.5)) === NONE;
    const model = isInVoid ? sectorLike(map, foot.sector) : undefined;
    return { outline, floor: base + lift, lift, model };
  });
}

function linesInside(map: MapStore, outline: readonly Point[]): number[] {
  const box = boxOfPoints(outline);
  return (box ? map.near('linedef', box) : []).filter((id) => {
    const ends = map.endsOf(id);
    return ends && loopContains(outline, along(...ends, 0.5));
  });
}

/** The sectors that these linedefs face within an outline. */
function sectorsInside(map: MapStore, outline: readonly Point[], lineIds: number[]): number[] {
  const inward = bothSides(lineIds.filter((id) => map.endsOf(id))).filter((key) => {
    const [a, b] = [startOf(map, key), endOf(map, key)];
    const [middle, nudge] = [along(a, b, 0.5), INSIDE_BY / distance(a, b)];
    const beside = { x: middle.x + (b.y - a.y) * nudge, y: middle.y - (b.x - a.x) * nudge };
    return loopContains(outline, beside);
  });
  return inward.map((key) => sectorFaced(map, key)).filter((id) => id !== NONE);
}
