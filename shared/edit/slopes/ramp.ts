import { NONE, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import type { PlanePart } from '../../games/rules/slopes';
import { sectorAt } from '../../geometry/locate';
import { along, clamp } from '../../geometry/measure';
import { sectorEdges } from '../../geometry/outlines';
import { heightAt, tiltedPlane, withZ, type Plane } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { rightness } from '../../geometry/predicates';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { drawSegments, type Segment } from '../draw';
import { sectorsBeside, verticesOf } from '../elements';
import { setPlanes } from './plane';

/** One end of a ramp or an arch. Without `z` it meets the sector beyond the line. */
export interface RampEdge {
  readonly lineId: number;
  readonly z?: number;
}

export interface Ramp {
  readonly part: PlanePart;
  readonly from: RampEdge;
  readonly to: RampEdge;
}

/** The way from one edge to the other: square to the first, and ending at the middle of the second. */
class Run {
  readonly length: number;
  readonly startZ: number;
  readonly endZ: number;
  private readonly start: Point;
  private readonly heading: Point;

  constructor(map: MapDocument, sectorIds: readonly number[], { part, from, to }: Ramp) {
    const [first, second] = [map.endsOf(from.lineId), map.endsOf(to.lineId)];
    const reach = first && second ? rightness(...first, along(...second, 0.5)) : 0;
    if (!first || !second || reach === 0)
      throw new InputError('choose two edges that face each other');
    const [a, b] = first;
    const width = Math.hypot(b.x - a.x, b.y - a.y) * Math.sign(reach);
    this.start = a;
    this.heading = { x: (b.y - a.y) / width, y: (a.x - b.x) / width };
    this.length = reach / width;
    const heightOf = ({ lineId, z }: RampEdge, middle: Point): number => {
      const beside = sectorsBeside(map, [lineId]);
      const sector = beside.find((id) => !sectorIds.includes(id)) ?? beside.at(0) ?? NONE;
      return z ?? heightAt(planesOf(map).of(sector)[part], middle);
    };
    this.startZ = heightOf(from, along(...first, 0.5));
    this.endZ = heightOf(to, along(...second, 0.5));
  }

  /** 0 on the first edge and 1 at the second. */
  shareAt({ x, y }: Point): number {
    const { start, heading } = this;
    return ((x - start.x) * heading.x + (y - start.y) * heading.y) / this.length;
  }

  /** The plane that follows a profile between two shares of the way. */
  chord(profile: (share: number) => number, from: number, to: number): Plane {
    const { start, heading, length } = this;
    const slope = (profile(to) - profile(from)) / ((to - from) * length);
    const origin = withZ(start, profile(from) - slope * from * length);
    return tiltedPlane(origin, slope * heading.x, slope * heading.y);
  }

  straight = (share: number): number => this.startZ + (this.endZ - this.startZ) * share;
}

/** Slopes the sectors as one plane from one edge to the other. */
export function makeRamp(edit: Edit, sectorIds: readonly number[], ramp: Ramp): void {
  const run = new Run(edit.map, sectorIds, ramp);
  const plane = run.chord(run.straight, 0, 1);
  setPlanes(edit, ramp.part, new Map(sectorIds.map((id) => [id, plane])));
}

/**
 * Bends the sectors into an arch whose middle is `rise` above the straight way; negative makes a
 * dip. Each sector is one facet, and `facets` first cuts them across into that many. Returns them.
 */
export function makeArch(
  edit: Edit,
  sectorIds: readonly number[],
  arch: Ramp & { readonly rise: number; readonly facets?: number },
): number[] {
  const { map } = edit;
  const { rise, facets = 1 } = arch;
  const run = new Run(map, sectorIds, arch);
  // Part of a circle, or for a rise above half the span, half an ellipse.
  const sweep =
    2 * Math.atan(Math.min(1, Math.abs(2 * rise) / run.length)) || Number.EPSILON ** 0.25;
  const profile = (share: number): number => {
    const sine = clamp(2 * share - 1, -1, 1) * Math.sin(sweep);
    const bulge = (Math.sqrt(1 - sine * sine) - Math.cos(sweep)) / (1 - Math.cos(sweep));
    return run.straight(share) + rise * bulge;
  };
  const cuts = Array.from({ length: facets - 1 }, (_, i) => {
    const turn = sweep * ((2 * (i + 1)) / facets - 1);
    return (1 + Math.sin(turn) / Math.sin(sweep)) / 2;
  });
  const segments = cuts.flatMap((share) =>
    sectorIds.flatMap((id) => cutAcross(map, id, run, share)),
  );
  const sectors = [...sectorIds, ...drawSegments(edit, segments).sectors];
  const planes = sectors.flatMap((id): [number, Plane][] => {
    const shares = verticesOf(map, 'sector', [id]).map((v) => run.shareAt(map.need('vertex', v)));
    const [from, to] = [Math.min(...shares), Math.max(...shares)];
    return to > from ? [[id, run.chord(profile, from, to)]] : [];
  });
  setPlanes(edit, arch.part, new Map(planes));
  return planes.map(([id]) => id);
}

/** The pieces of a line across the run that lie in a sector. */
function cutAcross(map: MapDocument, sectorId: number, run: Run, share: number): Segment[] {
  const hits = sectorEdges(map, sectorId)
    .flatMap(({ from, to }) => {
      const [before, after] = [run.shareAt(from) - share, run.shareAt(to) - share];
      return before < 0 === after < 0 ? [] : [along(from, to, before / (before - after))];
    })
    .sort((a, b) => (Math.abs(a.x - b.x) > Math.abs(a.y - b.y) ? a.x - b.x : a.y - b.y));
  return hits
    .slice(1)
    .map((to, i) => ({ from: hits[i], to }))
    .filter(({ from, to }) => sectorAt(map, along(from, to, 0.5)) === sectorId);
}
