import { packEntry } from '@shared/formats/codec';
import type { MapEntry } from '@shared/formats/maps';
import { showPanel } from '../shell/layout';
import { buildMaps } from '../workspace/building';
import { reportsOf, startReport, verify, type BuildReport } from '../workspace/buildReports';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';

export const PANEL_ID = 'build';

export function isRunning({ state }: BuildReport): boolean {
  return state === 'building' || state === 'verifying';
}

export function isBuilding(open: OpenArchive): boolean {
  return [...reportsOf(open).values()].some(({ state }) => state === 'building');
}

export function cancelAll(open: OpenArchive): void {
  for (const report of reportsOf(open).values()) if (isRunning(report)) report.cancel();
}

export function entryOfMap({ archive, key }: OpenMap): MapEntry | undefined {
  return archive.maps.find((entry) => entry.key === key);
}

/** Builds every map, or the one with `key`. The result is kept until the archive is saved. */
export async function build(open: OpenArchive, key?: string): Promise<void> {
  showPanel(PANEL_ID);
  const before = open.withEdits();
  const entries = open.maps.filter((entry) => key === undefined || entry.key === key);
  if ((await buildMaps(open, entries)) !== before) open.document.markUnsaved();
}

/** Checks the lumps that the map has now, whichever builder made them. */
export async function verifyStored(map: OpenMap): Promise<void> {
  showPanel(PANEL_ID);
  map.archive.withEdits();
  const entry = entryOfMap(map);
  if (!entry) return;
  const packed = packEntry(entry, map.document.game.key);
  await verify(map.archive, entry, packed, startReport(map.archive, map.key, 'verifying'));
}
