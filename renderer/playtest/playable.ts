import type { Archive } from '@shared/archive/archive';
import { cancellation } from '@shared/base/errors';
import type { MapEntry } from '@shared/formats/maps';
import { entryOf, hasTree } from '@shared/saving/mapLumps';
import { buildMaps, readyToPlay } from '../workspace/building';
import type { OpenMap } from '../workspace/openMap';

/** A map's archive as a save would write it, and with nodes for this map if it never had any. */
export async function playable({ archive: open, key }: OpenMap): Promise<[Archive, MapEntry]> {
  const lacksNodes = (entry: MapEntry): boolean => !hasTree(entry) && !open.document.keepsNodes;
  const unedited = entryOf(open.document.saved, key);
  let archive = await readyToPlay(open);
  let entry = entryOf(archive, key);
  if (entry && unedited && lacksNodes(entry) && lacksNodes(unedited)) {
    archive = await buildMaps(open, [entry], true);
    entry = entryOf(archive, key);
  }
  // The build has already told the user why it gave none.
  if (!entry || lacksNodes(entry)) throw cancellation();
  return [archive, entry];
}
