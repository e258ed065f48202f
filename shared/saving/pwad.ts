/** What has changed in an archive, as a PWAD that is played on top of the file as it was. */
import { isWad, type Archive, type Lump } from '../archive/archive';
import { newArchive } from '../archive/container';
import { isMarkerName, layoutOf } from '../archive/namespaces';
import type { Resources } from '../assets/resources';
import { findMaps, lumpIdsOf, type MapEntry } from '../formats/maps';
import { copyLumps } from '../workshop/copying';
import { changedMaps, entryOf, sameLumps } from './mapLumps';

/** Each numbers its patches by the PNAMES beside it, so none travels without the others. */
const TEXTURE_LISTS = ['TEXTURE1', 'TEXTURE2', 'PNAMES'];

interface PwadOfChanges {
  readonly pwad: Archive;
  /** The names of what the PWAD cannot say: deleted or moved lumps, and a PK3's files. */
  readonly leftOut: readonly string[];
}

/** `alsoMap` goes in even if it has not changed. */
export function changesAsPwad(
  base: Archive,
  archive: Archive,
  resources: Resources,
  alsoMap?: MapEntry,
): PwadOfChanges {
  const maps = [
    ...changedMaps(base, archive),
    ...remarkedMaps(base, archive),
    ...(alsoMap ? [alsoMap] : []),
  ];
  const changed = changedLumps(base, archive);
  // A PK3's paths and folders mean nothing in a WAD.
  const carried = isWad(archive) ? withCompanions(archive, changed, resources) : [];
  const ids = new Set([...maps.map((map) => map.lumpId), ...carried.map((lump) => lump.id)]);
  const stranded = isWad(archive) ? [] : changed.map((lump) => lump.name);
  return {
    pwad: copyLumps(archive, { ids }, newArchive(archive.name, 'pwad')),
    leftOut: [...stranded, ...vanishedNames(base, archive), ...movedNames(base, archive)],
  };
}

/** Renamed, or with another script in the marker. */
function remarkedMaps(base: Archive, archive: Archive): MapEntry[] {
  return findMaps(archive).filter(({ key, name, marker }) => {
    const old = entryOf(base, key);
    return old && (old.name !== name || !sameLumps([old.marker], [marker]));
  });
}

/** Lumps that are neither markers nor parts of maps, with the namespace of each. */
function looseLumps(archive: Archive): { lump: Lump; namespace: string }[] {
  const { namespaces } = layoutOf(archive);
  const inMaps = lumpIdsOf(findMaps(archive));
  return archive.lumps
    .map((lump, index) => ({ lump, namespace: namespaces[index] }))
    .filter(({ lump }) => !inMaps.has(lump.id) && !(lump.size === 0 && isMarkerName(lump.name)));
}

function changedLumps(base: Archive, archive: Archive): Lump[] {
  const before = new Map(looseLumps(base).map((loose) => [loose.lump.id, loose]));
  return looseLumps(archive)
    .filter(({ lump, namespace }) => {
      const old = before.get(lump.id);
      return old?.namespace !== namespace || !sameLumps([old.lump], [lump]);
    })
    .map(({ lump }) => lump);
}

/** Engines animate the flats that lie between a first and a last, so those go as one run. */
function withCompanions(archive: Archive, changed: readonly Lump[], resources: Resources): Lump[] {
  const loose = looseLumps(archive);
  const own = new Set(changed);
  const nameOf = (lump: Lump): string => lump.name.toUpperCase();
  const hasList = changed.some((lump) => TEXTURE_LISTS.includes(nameOf(lump)));
  const frames = loose
    .filter(({ lump, namespace }) => namespace === 'flats' && own.has(lump))
    .flatMap(({ lump }) => resources.animationOf('flat', lump.name) ?? [])
    .map((frame) => frame.name.toUpperCase());
  const companions: Record<string, string[] | undefined> = {
    global: hasList ? TEXTURE_LISTS : [],
    flats: frames,
  };
  return loose
    .filter(({ lump, namespace }) => own.has(lump) || companions[namespace]?.includes(nameOf(lump)))
    .map(({ lump }) => lump);
}

function vanishedNames(base: Archive, archive: Archive): string[] {
  const placesIn = (each: Archive): { name: string; place: string }[] => [
    ...findMaps(each).map(({ name }) => ({ name, place: `map ${name}` })),
    ...looseLumps(each).map(({ lump: { name }, namespace }) => ({
      name,
      place: `${namespace} ${name}`,
    })),
  ];
  const kept = new Set(placesIn(archive).map(({ place }) => place));
  return placesIn(base).flatMap(({ name, place }) => (kept.has(place) ? [] : name));
}

/** The lumps that now come before one which they followed. Order decides which flats animate. */
function movedNames(base: Archive, archive: Archive): string[] {
  const ranks = new Map(base.lumps.map(({ id }, index) => [id, index]));
  const rankOf = (lump?: Lump): number => ranks.get(lump?.id ?? NaN) ?? Infinity;
  const kept = archive.lumps.filter(({ id }) => ranks.has(id));
  return kept.filter((lump, at) => rankOf(lump) > rankOf(kept[at + 1])).map(({ name }) => name);
}
