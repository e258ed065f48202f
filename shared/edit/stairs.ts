import { BACK, FRONT, NONE, type Point } from '../base/elements';
import { InputError } from '../base/errors';
import { along, distance } from '../geometry/measure';
import { loopContains } from '../geometry/outlines';
import { plainHeight } from '../geometry/slopes/own';
import { boxOfPoints } from '../map/boxes';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { drawLines } from './draw';
import { setHeights } from './heights';
import { bothSides, endOf, sectorFaced, startOf } from './sides';

export interface Flight {
  readonly steps: number;
  readonly depth: number;
  /** Of each step over the last; negative goes down. */
  readonly rise: number;
  /** The ceiling climbs with the floor, so that the headroom stays the same. */
  readonly movesCeiling?: boolean;
}

interface Step {
  readonly outline: readonly Point[];
  readonly floor: number;
  /** Above the foot of its flight. */
  readonly lift: number;
}

/** Further than rounding can move a line, and less than any step is deep. */
const INSIDE_BY = 1;

/**
 * Builds a flight out from each linedef: into the void behind a wall, otherwise on its front. It
 * starts from the floor at its foot. Returns the steps' sectors in order.
 */
export function buildStairs(edit: Edit, lineIds: readonly number[], flight: Flight): number[] {
  const { map } = edit;
  if (!(flight.steps >= 1)) throw new InputError('stairs need at least one step');
  const steps = lineIds.flatMap((lineId) => stepsFrom(map, lineId, flight));
  // A new sector takes after its neighbours, so no step is raised until all are drawn.
  const drawn = steps.map(({ outline }) => drawLines(edit, outline, { close: true }).linedefs);
  const allDrawn = new Set(drawn.flat());
  const [floors, ceilings] = [new Map<number, number>(), new Map<number, number>()];
  steps.forEach(({ outline, floor, lift }, i) => {
    const crossing = linesInside(map, outline).filter((id) => allDrawn.has(id));
    for (const id of sectorsInside(map, outline, [...drawn[i], ...crossing])) {
      floors.set(id, floor);
      ceilings.set(id, plainHeight(map.get('sector', id), 'ceiling') + lift);
    }
  });
  if (flight.movesCeiling) setHeights(edit, 'ceiling', ceilings);
  setHeights(edit, 'floor', floors);
  return [...floors.keys()];
}

function stepsFrom(map: MapStore, lineId: number, { steps, depth, rise }: Flight): Step[] {
  const foot = map.endsOf(lineId);
  if (!foot || distance(...foot) === 0) return [];
  const isWall = map.sectorOf(lineId, BACK) === NONE;
  const [a, b] = foot;
  const reach = ((isWall ? -1 : 1) * steps * depth) / distance(a, b);
  const out = ({ x, y }: Point): Point => ({
    x: x + (b.y - a.y) * reach,
    y: y - (b.x - a.x) * reach,
  });
  const edgeAt = (step: number): Point[] => foot.map((end) => along(end, out(end), step / steps));
  const base = map.get('sector', map.sectorOf(lineId, isWall ? FRONT : BACK));
  return Array.from({ length: steps }, (_, i) => {
    const lift = rise * (i + 1);
    const outline = [...edgeAt(i), ...edgeAt(i + 1).reverse()];
    return { outline, floor: plainHeight(base, 'floor') + lift, lift };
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
