/** What the sampling of a map gives, as plain data. This file is light enough for the window. */
import { MEASURES, type Counts, type Measure } from '../../games/rules/renderer';
import { distance } from '../../geometry/measure';
import type { Point3 } from '../../geometry/plane';

/** The worst of the views from one place, for each measure. */
export interface Sample extends Point3 {
  readonly counts: Counts;
  /** In degrees, as a thing's angle. */
  readonly angles: Record<Measure, number>;
}

export interface HeatRequest {
  /** In map units. It is widened for a map that would take too many samples. */
  readonly spacing: number;
  readonly opensDoors: boolean;
  /** Each of `shares` jobs takes its own part of the grid. */
  readonly share: number;
  readonly shares: number;
}

export interface Heat {
  readonly spacing: number;
  readonly grid: readonly Sample[];
  /** The starts, and the worst places between the grid's points. */
  readonly peaks: readonly Sample[];
  /** Otherwise all the floor was sampled, since we could not tell which of it a player gets to. */
  readonly isReachable: boolean;
}

export interface HotSpot extends Point3 {
  readonly angle: number;
  readonly count: number;
}

export interface Overflow extends HotSpot {
  /** Why it may trouble no player, if there is a reason. */
  readonly doubt?: string;
}

/** The hot spots that are past each limit. */
export type Overflows = Record<Measure, readonly Overflow[]>;

export const MEASURE_TITLES: Readonly<Record<Measure, string>> = {
  visplanes: 'Visplanes',
  drawsegs: 'Drawsegs',
  openings: 'Openings',
  solidsegs: 'Solid ranges',
};

export function perMeasure<T>(make: (measure: Measure) => T): Record<Measure, T> {
  return Object.fromEntries(MEASURES.map((each) => [each, make(each)])) as Record<Measure, T>;
}

export function spotOf({ x, y, z, counts, angles }: Sample, measure: Measure): HotSpot {
  return { x, y, z, angle: angles[measure], count: counts[measure] };
}

/** Places nearer than this mostly suffer from the same scenery. */
const HOT_SPOT_RADIUS = 512;

/** The worst sample of each neighbourhood, the worst first. */
export function hotSpotsOf(samples: readonly Sample[], measure: Measure, most: number): HotSpot[] {
  const spots: HotSpot[] = [];
  for (const sample of samples.toSorted((a, b) => b.counts[measure] - a.counts[measure])) {
    if (spots.length === most) break;
    if (spots.some((spot) => distance(spot, sample) < HOT_SPOT_RADIUS)) continue;
    spots.push(spotOf(sample, measure));
  }
  return spots;
}

export function joinedHeat(shares: readonly Heat[]): Heat {
  return {
    ...shares[0],
    grid: shares.flatMap(({ grid }) => grid),
    peaks: shares.flatMap(({ peaks }) => peaks),
  };
}
