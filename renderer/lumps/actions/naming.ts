/** Asking for names, and renaming lumps, maps and folders. */
import { isWad, type Archive } from '@shared/archive/archive';
import { isFolderEntry, isMarkerName, layoutOf } from '@shared/archive/namespaces';
import { fileNameOf, parentOf } from '@shared/archive/paths';
import { counted } from '@shared/base/elements';
import { renameMap, type MapEntry } from '@shared/formats/maps';
import { mapNameFault } from '@shared/workshop/mapNames';
import {
  folderNameFault,
  nameFault,
  patternOf,
  renameFolder,
  renameLump,
  renameLumps,
  renamingByPattern,
  renamingFault,
  type Renaming,
} from '@shared/workshop/renaming';
import { followingRenames } from '@shared/workshop/textureLumps';
import type { ArchiveChange } from '@shared/saving/archiveDocument';
import { prompt } from '../../ui/questions';
import type { OpenArchive } from '../../workspace/openArchive';
import { chooseFolder, chosenRows, folderOfRow } from '../browser/state';
import { chosenMap, type ChosenLumps } from './target';

export async function askName(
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

/** `own` is the name that the map has now, if it is being renamed. */
export function askMapName(
  archive: Archive,
  title: string,
  value: string,
  own?: string,
): Promise<string | undefined> {
  const faultOf = (name: string): string | undefined =>
    name.toUpperCase() === own ? undefined : mapNameFault(archive, name);
  return prompt({ title, label: 'Name', value, faultOf });
}

async function renameOneMap(open: OpenArchive, map: MapEntry): Promise<void> {
  const label = `Rename ${map.name}`;
  const name = await askMapName(open.archive, label, map.name, map.name);
  if (name) open.change(label, (archive) => renameMap(archive, map, name));
}

async function renameOneFolder(open: OpenArchive, folder: string): Promise<void> {
  const value = fileNameOf(folder.slice(0, -1));
  const faultOf = (name: string): string | undefined => folderNameFault(open.archive, folder, name);
  const name = await prompt({ title: 'Rename Folder', label: 'Name', value, faultOf });
  if (!name) return;
  open.change(`Rename ${value}`, (archive) => renameFolder(archive, folder, name));
  chooseFolder(open, `${parentOf(folder)}${name}/`);
}

function applyRenaming(open: OpenArchive, label: string, change: ArchiveChange): void {
  open.change(label, (archive) => followingRenames(archive, change(archive), open.resources));
}

async function renameOneLump({ open, indices }: ChosenLumps): Promise<void> {
  const lump = open.archive.lumps[indices[0]];
  const name = await askName(open.archive, 'Rename Lump', lump.name, lump.id);
  if (name)
    applyRenaming(open, `Rename ${lump.name}`, (archive) => renameLump(archive, lump.id, name));
}

async function renameSeveral({ open, indices }: ChosenLumps): Promise<void> {
  const { archive } = open;
  const inWad = isWad(archive);
  const lumps = indices
    .map((index) => archive.lumps[index])
    .filter((lump) => (inWad ? !isMarkerName(lump.name) : !isFolderEntry(archive, lump)));
  if (lumps.length === 0) return;
  const renamingOf = (pattern: string): Renaming =>
    renamingByPattern(lumps, inWad, inWad ? pattern.toUpperCase() : pattern);
  const label = `Rename ${counted(lumps.length, 'lump')}`;
  const pattern = await prompt({
    title: label,
    label: 'Names',
    value: patternOf(lumps, inWad),
    faultOf(text) {
      if (!text.includes('*')) return 'Keep the star, which stands for the rest of each name.';
      return text.includes('/')
        ? 'To move files, drag them onto a folder.'
        : renamingFault(archive, renamingOf(text));
    },
    noteOf: (text) => `${lumps[0].name} becomes ${renamingOf(text).get(lumps[0].id)}.`,
  });
  if (pattern) applyRenaming(open, label, (current) => renameLumps(current, renamingOf(pattern)));
}

/** Several are renamed by a pattern, which would make nonsense of a map's lumps. */
export function canRename(lumps: ChosenLumps): boolean {
  const { mapMarkers } = layoutOf(lumps.open.archive);
  const { indices } = lumps;
  return (
    indices.length === 1 ||
    chosenMap(lumps) !== undefined ||
    indices.every((index) => mapMarkers[index] < 0)
  );
}

export function rename(lumps: ChosenLumps): Promise<void> {
  const folder = chosenRows.value.length === 1 && folderOfRow(chosenRows.value[0]);
  if (folder) return renameOneFolder(lumps.open, folder);
  const map = chosenMap(lumps);
  if (map) return renameOneMap(lumps.open, map);
  return lumps.indices.length === 1 ? renameOneLump(lumps) : renameSeveral(lumps);
}
