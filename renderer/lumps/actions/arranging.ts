/** Making, naming, copying and removing lumps and maps. */
import { isWad, newLump, type Archive } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { NO_BYTES } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { findMaps, renameMap, type MapEntry } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import {
  addLumps,
  copyMap,
  folderAt,
  nameFault,
  removeLumps,
  renameLump,
} from '@shared/workshop/changes';
import { nextMapName, mapNameFault } from '@shared/workshop/mapNames';
import { prompt } from '../../ui/questions';
import type { OpenArchive } from '../../workspace/openArchive';
import { openUntitled } from '../../workspace/opening';
import { useWorkspace } from '../../workspace/workspace';
import { choose, chosen, positionOf, rows } from '../browser/state';
import { addTo, chosenMap, describeLumps, destinationOf, type ChosenLumps } from './target';

export async function startArchive(container: 'pwad' | 'zip'): Promise<void> {
  const open = openUntitled(
    newArchive(container === 'zip' ? 'Untitled.pk3' : 'Untitled.wad', container),
  );
  choose({ open });
  await open.loadResources();
}

async function askName(
  archive: Archive,
  title: string,
  value: string,
  ownId?: number,
): Promise<string | undefined> {
  const label = isWad(archive) ? 'Name' : 'Path';
  const name = await prompt({
    title,
    label,
    value,
    faultOf: (text) => nameFault(archive, text, ownId),
  });
  // Engines compare a WAD's names in capitals, and vanilla finds no others.
  return isWad(archive) && name !== value ? name?.toUpperCase() : name;
}

function askMapName(archive: Archive, title: string, value: string): Promise<string | undefined> {
  return prompt({ title, label: 'Name', value, faultOf: (name) => mapNameFault(archive, name) });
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

export async function rename(lumps: ChosenLumps): Promise<void> {
  const { open, indices } = lumps;
  const map = chosenMap(lumps);
  if (map) {
    const name = await askMapName(open.archive, `Rename ${map.name}`, map.name);
    if (name) open.change(`Rename ${map.name}`, (archive) => renameMap(archive, map, name));
    return;
  }
  const lump = open.archive.lumps[indices[0]];
  const name = await askName(open.archive, 'Rename Lump', lump.name, lump.id);
  if (name && name !== lump.name)
    open.change(`Rename ${lump.name}`, (archive) => renameLump(archive, lump.id, name));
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

/** The row that takes their place is selected, so that the keyboard carries on from there. */
export function remove(lumps: ChosenLumps): void {
  const position = positionOf(chosen.value?.cursor);
  lumps.open.change(`Delete ${describeLumps(lumps)}`, (archive) => removeLumps(archive, lumps.ids));
  const next = rows.value[Math.min(position, rows.value.length - 1)];
  // Never a whole group, which one more press of Delete would take away.
  if (next?.open === lumps.open && (next.entry?.index ?? -1) >= 0) choose(next);
  else chosen.value = undefined;
}
