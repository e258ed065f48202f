import { cancellation } from '@shared/base/errors';
import { assetFactsOf, studyAssets } from '@shared/checks/assets';
import type { CheckRequest, MapReport } from '@shared/checks/report/mapReport';
import { packEntry } from '@shared/formats/codec';
import { hasIwad } from '@shared/games/rules/iwads';
import { editsOf } from '@shared/map/edits';
import type { PackedMap } from '@shared/map/packed';
import { isAwaitingBuild } from '@shared/saving/building';
import { entryOfMap } from '../builder/actions';
import { runJob } from '../workspace/jobs';
import { loadedResource } from '../workspace/library';
import type { OpenArchive } from '../workspace/openArchive';
import { perMap, type OpenMap } from '../workspace/openMap';
import { optionalRules, showsRoute } from './settings';

const LONGEST_TURN_MS = 3;

/** An IWAD that we merely found may not be the one that the maps were made for. */
export function isIwadChosen(open: OpenArchive): boolean {
  const chosen = open.options.value.resources.flatMap((file) => loadedResource(file) ?? []);
  return hasIwad([...chosen, open.archive]);
}

/** Gets slow work on this thread done, in turns too short for typing or dragging to feel. */
export async function inTurns<T>(steps: Iterable<T>, signal?: AbortSignal): Promise<T[]> {
  const results: T[] = [];
  let turnEnd = 0;
  for (const result of steps) {
    results.push(result);
    if (performance.now() < turnEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal?.aborted) throw cancellation();
    turnEnd = performance.now() + LONGEST_TURN_MS;
  }
  return results;
}

export async function prepareRequest({ document, resources }: OpenMap): Promise<void> {
  await inTurns(studyAssets(document, resources.value));
}

const originKeyOf = perMap(() => crypto.randomUUID());
/** The key of the map whose lumps the main process has, once the check before is over. */
let keptKey: Promise<string | undefined> = Promise.resolve(undefined);

/** Checks the map as it is at the call. Checks take turns, as only one map's lumps are kept. */
export function checkInWorker(map: OpenMap, signal: AbortSignal): Promise<MapReport> {
  const originKey = originKeyOf(map);
  const request = { ...requestFor(map), originKey };
  const lean = { ...request, map: { ...request.map, lumps: [] } };
  const report = keptKey.then((key) =>
    runJob('check', key === originKey ? lean : request, { signal }),
  );
  keptKey = report.then(
    () => originKey,
    () => undefined,
  );
  return report;
}

/** What a worker needs to make a twin of the map as it is now, with the same ids. */
function requestFor(map: OpenMap): CheckRequest {
  const { document, archive: open } = map;
  const origin = { name: document.name, game: document.game.key, lumps: document.origin.lumps };
  return {
    map: origin,
    edits: editsOf(document),
    stored: storedOf(map),
    assets: assetFactsOf(document, map.resources.value, {
      archive: open.archive,
      isIwadChosen: isIwadChosen(open),
    }),
    also: optionalRules.value,
    wantsRoutes: showsRoute.value,
  };
}

/** The map's lumps in the archive, unless edits have left them behind or a save will build them. */
function storedOf(map: OpenMap): PackedMap | undefined {
  const entry = entryOfMap(map);
  const isCurrent = map.archive.document.openMaps.get(map.key)?.isUnstored === false;
  if (!entry || !isCurrent || isAwaitingBuild(map.archive.document, entry)) return undefined;
  return packEntry(entry, map.document.game.key);
}
