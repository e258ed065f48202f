/** What the lump commands act on. */
import { isWad, type Archive } from '@shared/archive/archive';
import { identifyLumps, type LumpType } from '@shared/archive/identify';
import { isMarkerName, type Namespace } from '@shared/archive/namespaces';
import { counted } from '@shared/base/elements';
import type { MapEntry } from '@shared/formats/maps';
import type { Destination } from '@shared/workshop/changes';
import { NAMESPACE_TITLES } from '@shared/workshop/listing';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { chooseLumps, chosenIndices, chosenRows, grouping, type Row } from '../browser/state';

export interface ChosenLumps {
  readonly open: OpenArchive;
  readonly indices: readonly number[];
  readonly ids: ReadonlySet<number>;
}

export function chosenLumps(): ChosenLumps | undefined {
  const open = useWorkspace().activeArchive;
  const indices = chosenIndices.value;
  if (!open || indices.length === 0) return undefined;
  return { open, indices, ids: new Set(indices.map((index) => open.archive.lumps[index].id)) };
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
export function destinationOf(row: Row | undefined = chosenRows.value.at(-1)): Destination {
  if (!row?.entry) return { namespace: 'global' };
  const { index, key, title } = row.entry;
  const { archive } = row.open;
  if (index >= 0) return { afterId: archive.lumps[index].id };
  if (grouping.value === 'folder' && !isWad(archive)) return { folder: `${String(key).slice(1)}/` };
  const namespaces = Object.keys(NAMESPACE_TITLES) as Namespace[];
  return {
    namespace: namespaces.find((namespace) => NAMESPACE_TITLES[namespace] === title) ?? 'global',
  };
}

/** Makes a change that adds lumps, and selects them. */
export function addTo(open: OpenArchive, label: string, add: (archive: Archive) => Archive): void {
  const before = new Set(open.archive.lumps.map(({ id }) => id));
  open.change(label, add);
  const added = open.archive.lumps.filter(({ id, name }) => !before.has(id) && !isMarkerName(name));
  useWorkspace().activeArchive = open;
  chooseLumps(open, new Set(added.map(({ id }) => id)));
}
