import { assetFactsOf } from '@shared/checks/assets';
import type { CheckRequest } from '@shared/checks/report/mapReport';
import { packEntry } from '@shared/formats/codec';
import { hasIwad } from '@shared/games/rules/iwads';
import { editsOf } from '@shared/map/edits';
import type { PackedMap } from '@shared/map/packed';
import { entryOfMap } from '../builder/actions';
import { loadedResource } from '../workspace/library';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';
import { optionalRules, showsRoute } from './settings';

/** An IWAD that we merely found may not be the one that the maps were made for. */
export function isIwadChosen(open: OpenArchive): boolean {
  const chosen = open.options.value.resources.flatMap((file) => loadedResource(file) ?? []);
  return hasIwad([...chosen, open.archive]);
}

/** What a worker needs to make a twin of the map as it is now, with the same ids. */
export function requestFor(map: OpenMap): CheckRequest {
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

/** The map's lumps in the archive, unless edits have left them behind. */
function storedOf(map: OpenMap): PackedMap | undefined {
  const entry = entryOfMap(map);
  const isCurrent = map.archive.document.openMaps.get(map.key)?.isUnstored === false;
  return entry && isCurrent ? packEntry(entry, map.document.game.key) : undefined;
}
