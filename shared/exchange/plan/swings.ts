import type { Point } from '../../base/elements';
import {
  along,
  clamp,
  distance,
  distanceToSegment,
  fractionAlong,
  radians,
} from '../../geometry/measure';
import type { Curve } from '../drawing/drawing';
import {
  alignment,
  lengthOf,
  middleOf,
  reversed,
  SpanIndex,
  type PlanLine,
  type Span,
} from './lines';

/** A curve of the drawing, in map units, with the lines that it was flattened to. */
export interface DrawnCurve {
  readonly at: Curve['at'];
  readonly lines: readonly PlanLine[];
}

/** Draughtsmen are loose with doors, so everything may be off by this share of a door's width. */
const SLACK = 0.16;
const PARALLEL = 0.98;
const LEAST_CHORD = 3;
/** The far face of a wall lies within this share of its door's width. */
const WALL_REACH = 0.4;
const SWEEP_RADIANS = [radians(8), radians(135)];
const DOOR_WIDTHS = [12, 160];
/** How much the arc bulges, against a true circle about the hinge. */
const ROUNDNESS = [0.5, 3];

/** A line that could be a door's leaf, with the radii to the near and far ends of its arc. */
interface Swing {
  readonly leaf: PlanLine;
  readonly open: Span;
  readonly shut: Span;
}

/** Whether a curve is about what a leaf on this hinge would sweep out. */
function isSweptFrom(hinge: Point, width: number, { at }: DrawnCurve): boolean {
  const [start, middle, end] = [at(0), at(0.5), at(1)];
  const sweep = Math.acos(
    clamp(alignment({ from: hinge, to: start }, { from: hinge, to: end }), -1, 1),
  );
  const bulge = distance(hinge, middle) - distance(hinge, along(start, end, 0.5));
  const roundness = bulge / (width * (1 - Math.cos(sweep / 2)));
  return (
    isWithin(DOOR_WIDTHS, width) &&
    isWithin(SWEEP_RADIANS, sweep) &&
    isWithin(ROUNDNESS, roundness) &&
    [start, middle, end].every((point) => Math.abs(distance(hinge, point) / width - 1) < SLACK)
  );
}

function isWithin([least, most]: readonly number[], value: number): boolean {
  return value >= least && value <= most;
}

class Doors {
  readonly removed = new Set<PlanLine>();
  readonly added: PlanLine[] = [];
  readonly widths: number[] = [];
  /** For each line that runs through doorways, the stretches of it that they take. */
  readonly stretches = new Map<PlanLine, [number, number][]>();
  private readonly index: SpanIndex<PlanLine>;

  constructor(lines: readonly PlanLine[]) {
    this.index = new SpanIndex(lines);
  }

  consider(curve: DrawnCurve): void {
    const swings = this.swingsOf(curve);
    // Both radii may be drawn. The leaf is on the arc's layer, out of the wall, and drawn thick.
    const merit = ({ open, leaf }: Swing): number =>
      100 * Number(leaf.layer === curve.lines[0].layer) +
      10 * Number(!this.wallGoesOn(open)) +
      swings.filter((other) => alignment(other.open, open) > PARALLEL).length;
    const [swing] = swings.toSorted((a, b) => merit(b) - merit(a) || unevenness(a) - unevenness(b));
    if (!swing) return;
    const { leaf, open, shut } = swing;
    const reach = SLACK * lengthOf(open);
    const isInLeaf = (point: Point): boolean =>
      distanceToSegment(leaf.from, leaf.to, point) <= reach;
    for (const line of this.index.around(leaf, reach)) {
      const isFace = lengthOf(line) > (1 - SLACK) * lengthOf(leaf);
      const isEdge = distance(middleOf(line), open.to) < reach && lengthOf(line) < reach;
      const isOfLeaf = line.layer === leaf.layer && (isFace || isEdge || line.role !== 'walls');
      if (isOfLeaf && isInLeaf(line.from) && isInLeaf(line.to)) this.removed.add(line);
    }
    for (const line of curve.lines) this.removed.add(line);
    this.widths.push(lengthOf(shut));
    this.openDoorway(shut, leaf);
  }

  private swingsOf(curve: DrawnCurve): Swing[] {
    const chord = { from: curve.at(0), to: curve.at(1) };
    if (lengthOf(chord) < LEAST_CHORD) return [];
    return [chord, reversed(chord)].flatMap(({ from: tip, to: far }) =>
      this.index
        .near(tip, Math.min(lengthOf(chord) / 2, SLACK * DOOR_WIDTHS[1]))
        .flatMap((leaf) => {
          const [hinge, end] = [leaf.from, leaf.to].sort(
            (a, b) => distance(b, tip) - distance(a, tip),
          );
          const width = lengthOf(leaf);
          const isLeaf = distance(end, tip) <= SLACK * width && isSweptFrom(hinge, width, curve);
          if (!isLeaf || this.removed.has(leaf)) return [];
          return { leaf, open: { from: hinge, to: end }, shut: { from: hinge, to: far } };
        }),
    );
  }

  /** A shut door lies in line with its wall, while an open one points into the room. */
  private wallGoesOn(radius: Span): boolean {
    return this.index
      .near(along(radius.from, radius.to, 1.3), WALL_REACH * lengthOf(radius))
      .some((line) => Math.abs(alignment(line, radius)) > PARALLEL);
  }

  /** Makes the lines across a doorway into door lines, or adds one where there is none. */
  private openDoorway(shut: Span, leaf: PlanLine): void {
    const across = this.index
      .near(middleOf(shut), WALL_REACH * lengthOf(shut))
      .filter((line) => !this.removed.has(line) && Math.abs(alignment(line, shut)) > PARALLEL)
      .filter((line) => lengthOf(line) > lengthOf(shut) / 2);
    if (across.length === 0) this.added.push({ ...leaf, ...shut, role: 'doors' });
    const walls = across.filter((line) => line.role === 'walls');
    const ends = walls.map((line) =>
      [shut.from, shut.to].map((end) => {
        const share = fractionAlong(line.from, line.to, end);
        const spare = (SLACK * lengthOf(shut)) / lengthOf(line);
        return share < spare ? 0 : share > 1 - spare ? 1 : share;
      }),
    );
    walls.forEach((line, i) => {
      const stretch: [number, number] = [Math.min(...ends[i]), Math.max(...ends[i])];
      this.stretches.set(line, [...(this.stretches.get(line) ?? []), stretch]);
    });
    // Where both faces of a wall run on through the doorway, it has no jambs yet.
    for (const end of walls.length === 2 ? [0, 1] : []) {
      const [from, to] = walls.map((line, i) => along(line.from, line.to, ends[i][end]));
      if (ends.every((shares) => shares[end] % 1 !== 0)) this.added.push({ ...walls[0], from, to });
    }
  }
}

function unevenness({ open, shut }: Swing): number {
  return Math.abs(lengthOf(open) - lengthOf(shut));
}

function cutForDoorways(line: PlanLine, stretches: readonly [number, number][]): PlanLine[] {
  const stops = [...new Set([0, 1, ...stretches.flat()])].sort((a, b) => a - b);
  return stops.slice(1).map((end, i) => ({
    ...line,
    from: along(line.from, line.to, stops[i]),
    to: along(line.from, line.to, end),
    role: stretches.some(([low, high]) => low <= stops[i] && end <= high) ? 'doors' : line.role,
  }));
}

/**
 * A door is drawn as an arc and a leaf, which is one of its radii. Both are taken out, and the
 * other radius becomes the threshold. Returns the lines that are left, and each door's width.
 */
export function replaceDoorSwings(
  lines: readonly PlanLine[],
  curves: readonly DrawnCurve[],
): { lines: readonly PlanLine[]; doorWidths: number[] } {
  if (curves.length === 0) return { lines, doorWidths: [] };
  const doors = new Doors(lines);
  for (const curve of curves) doors.consider(curve);
  const kept = lines.filter((line) => !doors.removed.has(line));
  const cut = kept.flatMap((line) => {
    const stretches = doors.stretches.get(line);
    return stretches ? cutForDoorways(line, stretches) : line;
  });
  return { lines: [...cut, ...doors.added], doorWidths: doors.widths };
}
