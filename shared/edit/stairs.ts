import { BACK, FRONT, NONE, type Point } from '../base/elements';
import { InputError } from '../base/errors';
import { along, distance } from '../geometry/measure';
import { loopContains } from '../geometry/outlines';
import { plainHeight } from '../geometry/slopes/own';
import type { Edit } from '../map/edit';
import { drawLines } from './draw';
import { setHeights } from './heights';
import { bothSides, endOf, sectorFaced, startOf } from './sides';

type Edge = readonly [Point, Point];

export interface Flight {
  readonly steps: number;
  /** Of each step over the last; negative goes down. */
  readonly rise: number;
  /** The ceiling climbs with the floor, so that the headroom stays the same. */
  readonly movesCeiling?: boolean;
}

/** Further than rounding can move a line, and less than any step is deep. */
const INSIDE_BY = 1;

/**
 * Builds a flight out from each linedef: into the void behind a wall, otherwise on its front. It
 * starts from the floor at its foot. Returns the steps' sectors in order.
 */
export function buildStairs(
  edit: Edit,
  lineIds: readonly number[],
  flight: Flight & { readonly depth: number },
): number[] {
  const { map } = edit;
  const flights = lineIds.flatMap((lineId) => {
    const foot = map.endsOf(lineId);
    if (!foot || distance(...foot) === 0) return [];
    const isWall = map.sectorOf(lineId, BACK) === NONE;
    const [a, b] = foot;
    const reach = ((isWall ? -1 : 1) * flight.steps * flight.depth) / distance(a, b);
    const out = ({ x, y }: Point): Point => ({
      x: x + (b.y - a.y) * reach,
      y: y - (b.x - a.x) * reach,
    });
    const base = map.get('sector', map.sectorOf(lineId, isWall ? FRONT : BACK));
    return [{ foot, head: [out(a), out(b)] as const, floor: plainHeight(base, 'floor') }];
  });
  return flights.flatMap(({ foot, head, floor }) => drawStairs(edit, foot, head, floor, flight));
}

/** Draws steps between two edges that run the same way. The first is one rise above `floor`. */
function drawStairs(
  edit: Edit,
  foot: Edge,
  head: Edge,
  floor: number,
  { steps, rise, movesCeiling }: Flight,
): number[] {
  const { map } = edit;
  if (!(steps >= 1)) throw new InputError('stairs need at least one step');
  const edgeAt = (step: number): Point[] =>
    [0, 1].map((i) => along(foot[i], head[i], step / steps));
  const floors = new Map<number, number>();
  const outlines = Array.from({ length: steps }, (_, i) => [
    ...edgeAt(i),
    ...edgeAt(i + 1).reverse(),
  ]);
  const drawn = outlines.map((outline) => drawLines(edit, outline, { close: true }).linedefs);
  outlines.forEach((outline, step) => {
    for (const key of bothSides(drawn[step].filter((id) => map.endsOf(id)))) {
      const [a, b] = [startOf(map, key), endOf(map, key)];
      const [middle, nudge] = [along(a, b, 0.5), INSIDE_BY / distance(a, b)];
      const beside = { x: middle.x + (b.y - a.y) * nudge, y: middle.y - (b.x - a.x) * nudge };
      if (loopContains(outline, beside))
        floors.set(sectorFaced(map, key), floor + rise * (step + 1));
    }
  });
  floors.delete(NONE);
  if (movesCeiling) {
    const ceilingOver = ([id, height]: [number, number]): [number, number] => [
      id,
      plainHeight(map.get('sector', id), 'ceiling') + height - floor,
    ];
    setHeights(edit, 'ceiling', new Map([...floors].map(ceilingOver)));
  }
  setHeights(edit, 'floor', floors);
  return [...floors.keys()];
}
