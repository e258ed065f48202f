/** Making, duplicating, moving and removing lumps and maps. */
import { isWad, newLump, type Archive } from '@shared/archive/archive';
import { NO_BYTES } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { findMaps, type MapEntry } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { addLumps, removeLumps } from '@shared/workshop/changes';
import { copyMap } from '@shared/workshop/copying';
import { folderAt } from '@shared/workshop/destination';
import { nextMapName } from '@shared/workshop/mapNames';
import { nudgeLumps } from '@shared/workshop/moving';
import type { OpenArchive } from '../../workspace/openArchive';
import { emptyArchive, openUntitled } from '../../workspace/opening';
import { useWorkspace } from '../../workspace/workspace';
import { choose, chosen, chosenRows, rows } from '../browser/state';
import { addTo } from './adding';
import { askMapName, askName } from './naming';
import { chosenMap, describeLumps, destinationOf, type ChosenLumps } from './target';

export async function startArchive(container: 'pwad' | 'zip'): Promise<void> {
  const open = openUntitled(emptyArchive(container));
  choose({ open });
  await open.loadResources();
}

export async function addEmptyLump(open: OpenArchive): Promise<void> {
  const to = destinationOf();
  const name = await askName(
    open.archive,
    'New Lump',
    isWad(open.archive) ? '' : folderAt(open.archive, to),
  );
  if (name === undefined) return;
  const lump = newLump(name, NO_BYTES);
  addTo(open, `Add ${name}`, (archive) => addLumps(archive, [lump], to));
  useWorkspace().showLump(open, lump.id);
}

/** The entry as it is now, with the latest edits of the map's tab. */
function latest(archive: Archive, map: MapEntry): MapEntry {
  const entry = findMaps(archive).find(({ key }) => key === map.key);
  if (!entry) throw new InputError('the map is no longer in the archive', { map: map.name });
  return entry;
}

export async function duplicate(lumps: ChosenLumps): Promise<void> {
  const { open, indices } = lumps;
  const map = chosenMap(lumps);
  if (map) {
    const name = await askMapName(
      open.archive,
      `Duplicate ${map.name}`,
      nextMapName(open.archive, gameFor(open.gameOf(map))),
    );
    if (name)
      addTo(open, `Duplicate ${map.name}`, (archive) =>
        copyMap(latest(archive, map), archive, name),
      );
    return;
  }
  const lump = open.archive.lumps[indices[0]];
  const name = await askName(open.archive, `Duplicate ${lump.name}`, lump.name);
  if (name)
    addTo(open, `Duplicate ${lump.name}`, (archive) =>
      addLumps(archive, [newLump(name, lump.read())], { afterId: lump.id }),
    );
}

export function nudge(lumps: ChosenLumps, step: 1 | -1): void {
  lumps.open.change(`Move ${describeLumps(lumps)}`, (archive) => nudgeLumps(archive, lumps, step));
}

/** The row that takes their place is selected, so that the keyboard carries on from there. */
export function remove(lumps: ChosenLumps, verb = 'Delete'): void {
  const position = rows.value.indexOf(chosenRows.value[0]);
  lumps.open.change(`${verb} ${describeLumps(lumps)}`, (archive) =>
    removeLumps(archive, lumps.ids),
  );
  const next = rows.value[Math.min(position, rows.value.length - 1)];
  // Never a whole group, which one more press of Delete would take away.
  if (next?.open === lumps.open && (next.entry?.index ?? -1) >= 0) choose(next);
  else chosen.value = undefined;
}
