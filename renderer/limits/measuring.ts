import { shallowReactive } from 'vue';
import { joinedHeat, type Heat, type HotSpot } from '@shared/checks/limits/samples';
import { packEntry } from '@shared/formats/codec';
import { MEASURES, type Measure } from '@shared/games/rules/renderer';
import { boxAround } from '@shared/map/boxes';
import type { PackedMap } from '@shared/map/packed';
import { playable } from '../playtest/playable';
import { withProgress, type TaskControl } from '../ui/tasks';
import { runJob } from '../workspace/jobs';
import { perMap, type OpenMap } from '../workspace/openMap';
import { preference } from '../workspace/preferences';

export const SPACINGS = [64, 32, 16];
export const shownMeasure = preference<Measure>('limitsMeasure', 'visplanes', MEASURES);
export const spacing = preference<number>('limitsSpacing', 32, SPACINGS);
export const opensDoors = preference<boolean>('limitsOpensDoors', false);

/** How much of the map the 2D view shows around a spot. */
const SURROUNDINGS = 384;

interface Measuring {
  heat?: Heat;
  /** Of the map, when it was measured. */
  revision?: number;
  running?: AbortController;
}

export const measuringOf = perMap(() => shallowReactive<Measuring>({}));

/** One core is left to the window, and to a save that may want a worker meanwhile. */
async function heatInWorkers(map: PackedMap, { signal, onProgress }: TaskControl): Promise<Heat> {
  const shares = Math.max(1, navigator.hardwareConcurrency - 1);
  const fractions = new Array<number>(shares).fill(0);
  const jobs = fractions.map((_, share) => {
    const request = { spacing: spacing.value, opensDoors: opensDoors.value, share, shares };
    const advance = (fraction: number): void => {
      fractions[share] = fraction;
      onProgress(fractions.reduce((sum, each) => sum + each) / shares);
    };
    return runJob('heat', { map, request }, { signal, onProgress: advance });
  });
  return joinedHeat(await Promise.all(jobs));
}

/** Takes the place of a measurement that is still running. */
export async function measureMap(map: OpenMap): Promise<void> {
  const state = measuringOf(map);
  state.running?.abort();
  const running = (state.running = new AbortController());
  const stopWatching = map.closed.add(() => running.abort());
  try {
    const revision = map.revision.value;
    const [, entry] = await playable(map);
    const packed = packEntry(entry, map.document.game.key);
    state.heat = await withProgress('Measuring views', ({ signal, onProgress }) =>
      heatInWorkers(packed, { signal: AbortSignal.any([signal, running.signal]), onProgress }),
    );
    state.revision = revision;
  } finally {
    stopWatching();
    if (state.running === running) state.running = undefined;
  }
}

export function lookFrom(map: OpenMap, { x, y, z, angle }: HotSpot): void {
  const camera = { x, y, z, yawDegrees: angle, pitchDegrees: 0 };
  map.reveals.tell({ box: boxAround(camera, SURROUNDINGS), camera });
}
