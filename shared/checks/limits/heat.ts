/** The two uses of the sampler: a close look for the heat map, and a quick one for the check. */
import { unlessFaulty } from '../../base/errors';
import { gameFor } from '../../games/games';
import { rendererLimits } from '../../games/rules/renderer';
import type { PackedMap } from '../../map/packed';
import { Sampler } from './sampler';
import {
  hotSpotsOf,
  perMeasure,
  type Heat,
  type HeatRequest,
  type HotSpot,
  type Overflows,
} from './samples';

const MOST_HEAT_POINTS = 60_000;
const CHECK_POINTS = 600;
const CLOSEST_CHECK_SPACING = 32;
const MOST_HOT_SPOTS = 6;

export function heatOf(
  map: PackedMap,
  { opensDoors, share, shares, ...request }: HeatRequest,
  onProgress?: (fraction: number) => void,
): Heat {
  const sampler = new Sampler(map, opensDoors);
  const spacing = Math.max(request.spacing, sampler.spacingFor(MOST_HEAT_POINTS));
  const points = sampler.grid(spacing).filter((_, index) => index % shares === share);
  const grid = points.flatMap((point, index) => {
    onProgress?.(index / points.length);
    return sampler.sampleAt(point) ?? [];
  });
  const starts = share === 0 ? sampler.atStarts() : [];
  const peaks = [...starts, ...sampler.peaksNear([...starts, ...grid], spacing, MOST_HOT_SPOTS)];
  return { spacing, grid, peaks, isReachable: sampler.isReachable };
}

function doubtOf(sampler: Sampler, spot: HotSpot, isInIwad: boolean): string | undefined {
  if (isInIwad) return 'The map is part of an IWAD, which may be meant for limit-removing ports.';
  if (!sampler.hasVanillaNodes) return 'With these nodes the map needs a port anyway.';
  return sampler.isWalkedTo(spot) ? undefined : 'It was not proved that a player can get there.';
}

/** Undefined for a game without the limits, and for a map too broken to build. */
export function overflowsOf(map: PackedMap, isInIwad = false): Overflows | undefined {
  const sampler = rendererLimits(gameFor(map.game)) && unlessFaulty(() => new Sampler(map));
  if (!sampler) return undefined;
  const spacing = Math.max(CLOSEST_CHECK_SPACING, sampler.spacingFor(CHECK_POINTS));
  const grid = sampler.grid(spacing).flatMap((point) => sampler.sampleAt(point) ?? []);
  const samples = [...sampler.atStarts(), ...grid];
  samples.push(...sampler.peaksNear(samples, spacing, MOST_HOT_SPOTS));
  return perMeasure((measure) =>
    hotSpotsOf(samples, measure, MOST_HOT_SPOTS)
      .filter(({ count }) => count > sampler.limits[measure])
      .map((spot) => ({ ...spot, doubt: doubtOf(sampler, spot, isInIwad) })),
  );
}
