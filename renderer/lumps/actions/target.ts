/** What the lump commands act on. */
import { identifyLumps } from '@shared/archive/identify';
import type { LumpType } from '@shared/archive/lumpTypes';
import type { Namespace } from '@shared/archive/namespaces';
import { counted } from '@shared/base/elements';
import type { MapEntry } from '@shared/formats/maps';
import type { Destination } from '@shared/workshop/destination';
import { NAMESPACE_TITLES } from '@shared/workshop/listing';
import type { Picked } from '@shared/workshop/moving';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { chosenFolders, chosenIndices, chosenRows, folderOfRow } from '../browser/state';

export interface ChosenLumps extends Picked {
  readonly open: OpenArchive;
  readonly indices: readonly number[];
}

export function chosenLumps(): ChosenLumps | undefined {
  const open = useWorkspace().activeArchive;
  const indices = chosenIndices.value;
  if (!open || indices.length === 0) return undefined;
  const { lumps } = open.archive;
  return {
    open,
    indices,
    ids: new Set(indices.map((index) => lumps[index].id)),
    folders: chosenFolders.value,
  };
}

/** Only a few are looked at, since a selection may be a whole zip that is still packed. */
export function startsWithType(
  { open, indices }: ChosenLumps,
  fits: (type: LumpType) => boolean,
): boolean {
  return indices.slice(0, 8).map(identifyLumps(open.archive)).some(fits);
}

/** The map that is selected, if it is all that is. */
export function chosenMap({ open, ids }: ChosenLumps): MapEntry | undefined {
  const map = open.maps.find(({ lumpId }) => ids.has(lumpId));
  return map && (ids.size === 1 || (ids.size === map.lumps.length + 1 && ids.has(map.lumps[0].id)))
    ? map
    : undefined;
}

/** For an undo step's label: a name, or a count. */
export function describeLumps(lumps: ChosenLumps): string {
  const { open, indices } = lumps;
  return (
    chosenMap(lumps)?.name ??
    (indices.length === 1 ? open.archive.lumps[indices[0]].name : counted(indices.length, 'lump'))
  );
}

/** Where lumps go that are added at a row. */
export function destinationOf(row = chosenRows.value.at(-1), isBefore = false): Destination {
  if (!row?.entry) return { namespace: 'global' };
  const { index, title } = row.entry;
  const id = row.open.archive.lumps[index]?.id;
  if (id !== undefined) return isBefore ? { beforeId: id } : { afterId: id };
  const folder = folderOfRow(row);
  if (folder) return { folder };
  const namespaces = Object.keys(NAMESPACE_TITLES) as Namespace[];
  return {
    namespace: namespaces.find((namespace) => NAMESPACE_TITLES[namespace] === title) ?? 'global',
  };
}
