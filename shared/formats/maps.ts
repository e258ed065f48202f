/** The maps of an archive: finding them, and putting their lumps back. */
import {
  bytesOf,
  isWad,
  newLump,
  withData,
  withLumps,
  type Archive,
  type Lump,
} from '../archive/archive';
import { newArchive, renamed, withAdded, writeArchive } from '../archive/container';
import { glMarkerOf, isMapLumpName } from '../archive/mapSpans';
import { NO_BYTES, sameBytes, type NamedBytes } from '../base/bytes';
import type { MapFormat } from '../base/elements';
import { InputError } from '../base/errors';
import { remembered } from '../base/remembered';
import { mapNameOfHolder, nestedWads, renamedHolder, type Nested } from './nested';
import { findRuns, type Run } from './runs';

export interface MapEntry {
  /** The same across edits of the archive. */
  readonly key: string;
  /** In upper case. */
  readonly name: string;
  readonly format: MapFormat;
  /** Its marker, or the nested WAD that holds it. */
  readonly lumpId: number;
  /** It may hold a script. */
  readonly marker: Lump;
  /** The lumps after the marker. */
  readonly lumps: readonly Lump[];
}

/** Where a map lies: in `wad`, which is the archive itself unless `holder` is a lump of it. */
interface Site {
  readonly entry: MapEntry;
  readonly run: Run;
  readonly wad: Archive;
  readonly holder?: Lump;
  readonly isNamedByHolder?: boolean;
}

interface Survey {
  readonly sites: readonly Site[];
  readonly faults: readonly InputError[];
}

const surveys = new WeakMap<Archive, Survey>();

/** Never throws: a nested WAD that cannot be read is left to `unreadableMaps`. */
export function findMaps(archive: Archive): MapEntry[] {
  return surveyOf(archive).sites.map((site) => site.entry);
}

/** Why each damaged nested WAD could not be opened. */
export function unreadableMaps(archive: Archive): readonly InputError[] {
  return surveyOf(archive).faults;
}

/** The contents of one of a map's lumps, or no bytes if it has none of that name. */
export function readMapLump({ lumps }: Pick<MapEntry, 'lumps'>, name: string): Uint8Array {
  return lumps.find((lump) => lump.name.toUpperCase() === name)?.read() ?? NO_BYTES;
}

/** The ids of all the lumps that make up these maps, with their markers or nested WADs. */
export function lumpIdsOf(maps: readonly MapEntry[]): Set<number> {
  return new Set(maps.flatMap(({ lumpId, lumps }) => [lumpId, ...lumps.map(({ id }) => id)]));
}

function surveyOf(archive: Archive): Survey {
  return remembered(surveys, archive, () => survey(archive));
}

function survey(archive: Archive): Survey {
  const own = isWad(archive) ? findRuns(archive.lumps).map((run) => siteOf(archive, run)) : [];
  const { wads, faults } = nestedWads(archive);
  const sites = [...own, ...wads.flatMap(nestedSites)];
  if (own.length > 0 && wads.length > 0) {
    const positions = new Map(archive.lumps.map((lump, index) => [lump.id, index]));
    const positionOf = ({ entry }: Site): number => positions.get(entry.lumpId) ?? 0;
    sites.sort((a, b) => positionOf(a) - positionOf(b));
  }
  return { sites, faults };
}

function siteOf(wad: Archive, run: Run): Site {
  const marker = wad.lumps[run.start];
  const entry = {
    key: `${marker.id}`,
    name: marker.name.toUpperCase(),
    format: run.format,
    lumpId: marker.id,
    marker,
    lumps: wad.lumps.slice(run.start + 1, run.end),
  };
  return { entry, run, wad };
}

function nestedSites({ holder, wad }: Nested): Site[] {
  return findRuns(wad.lumps).map((run, index) => {
    const { entry } = siteOf(wad, run);
    const outerName = index === 0 ? mapNameOfHolder(holder) : undefined;
    const name = outerName ?? entry.name;
    return {
      entry: { ...entry, key: `${holder.id}/${index}`, name, lumpId: holder.id },
      run,
      wad,
      holder,
      isNamedByHolder: outerName !== undefined,
    };
  });
}

function locate(archive: Archive, entry: MapEntry): Site {
  const site = surveyOf(archive).sites.find((other) => other.entry.key === entry.key);
  if (site) return site;
  throw new InputError('the map is no longer in the archive', {
    file: archive.name,
    map: entry.name,
  });
}

/** The archive with `lumps` in place of a map's marker and lumps. */
function withRun(archive: Archive, { wad, run, holder }: Site, lumps: readonly Lump[]): Archive {
  const old = wad.lumps.slice(run.start, run.end);
  if (old.length === lumps.length && old.every((lump, i) => lump === lumps[i])) return archive;
  const changed = withLumps(wad, [
    ...wad.lumps.slice(0, run.start),
    ...lumps,
    ...wad.lumps.slice(run.end),
  ]);
  return holder
    ? swapped(archive, holder.id, (lump) => withData(lump, writeArchive(changed)))
    : changed;
}

function swapped(archive: Archive, lumpId: number, change: (lump: Lump) => Lump): Archive {
  const lumps = archive.lumps.map((lump) => (lump.id === lumpId ? change(lump) : lump));
  return withLumps(archive, lumps);
}

/** Replaces the lumps after the marker. Those with the same contents stay the lumps that they were. */
export function replaceMap(
  archive: Archive,
  entry: MapEntry,
  lumps: readonly NamedBytes[],
): Archive {
  const site = locate(archive, entry);
  return withRun(archive, site, runWith(site, lumps));
}

/** Replaces all of a map but its name with another. */
export function overwriteMap(archive: Archive, entry: MapEntry, other: MapEntry): Archive {
  const site = locate(archive, entry);
  const [marker, ...lumps] = runWith(site, bytesOf(other.lumps));
  return withRun(archive, site, [withData(marker, other.marker.read()), ...lumps]);
}

/** As `replaceMap` for each, but the archive's own maps are put back in one pass over its lumps. */
export function replaceMaps(
  archive: Archive,
  maps: ReadonlyMap<MapEntry, readonly NamedBytes[]>,
): Archive {
  const sites = [...maps].map(([entry, lumps]) => ({ site: locate(archive, entry), lumps }));
  const own = sites
    .filter(({ site }) => !site.holder)
    .sort((a, b) => b.site.run.start - a.site.run.start);
  const all = [...archive.lumps];
  for (const { site, lumps } of own) {
    all.splice(site.run.start, site.run.end - site.run.start, ...runWith(site, lumps));
  }
  const isSame =
    all.length === archive.lumps.length && all.every((lump, i) => lump === archive.lumps[i]);
  return sites
    .filter(({ site }) => site.holder)
    .reduce(
      (result, { site, lumps }) => replaceMap(result, site.entry, lumps),
      isSame ? archive : withLumps(archive, all),
    );
}

/** A map's marker, followed by `lumps`. */
function runWith(site: Site, lumps: readonly NamedBytes[]): Lump[] {
  const { marker } = site.entry;
  const unmatched = [...site.entry.lumps];
  const next = withGlMarker(lumps, marker.name).map(({ name, data }) => {
    const at = unmatched.findIndex((lump) => lump.name.toUpperCase() === name.toUpperCase());
    if (at < 0) return newLump(name, data);
    const [old] = unmatched.splice(at, 1);
    return old.size === data.length && sameBytes(old.read(), data) ? old : withData(old, data);
  });
  return [marker, ...next];
}

/** GL nodes are found by the marker's name, which a nested or renamed map may not go by. */
function withGlMarker<L extends { name: string }>(lumps: readonly L[], markerName: string): L[] {
  const name = glMarkerOf(markerName.toUpperCase());
  return lumps.map((lump, index) => {
    const isMarker = /^GL_/i.test(lump.name) && lumps[index + 1]?.name.toUpperCase() === 'GL_VERT';
    return isMarker && lump.name.toUpperCase() !== name ? { ...lump, name } : lump;
  });
}

/** In a zip or a folder the map becomes a WAD of its own under `maps/`. */
export function addMap(
  archive: Archive,
  name: string,
  lumps: readonly NamedBytes[],
  markerData = NO_BYTES,
): Archive {
  const mapName = freeName(archive, name);
  const run = [{ name: mapName, data: markerData }, ...withGlMarker(lumps, mapName)].map((lump) =>
    newLump(lump.name, lump.data),
  );
  if (isWad(archive)) return withAdded(archive, run);
  const folder = archive.lumps.find((lump) => /^maps\//i.test(lump.name))?.name.slice(0, 5);
  const path = `${folder ?? 'maps/'}${mapName}.wad`;
  return withAdded(archive, [newLump(path, writeArchive(newArchive(path, 'pwad', run)))]);
}

export function renameMap(archive: Archive, entry: MapEntry, name: string): Archive {
  const site = locate(archive, entry);
  if (name.toUpperCase() === site.entry.name) return archive;
  const mapName = freeName(archive, name);
  if (site.isNamedByHolder) {
    return swapped(archive, site.entry.lumpId, (holder) => renamedHolder(holder, mapName));
  }
  const marker = renamed(site.entry.marker, mapName);
  return withRun(archive, site, [marker, ...withGlMarker(site.entry.lumps, mapName)]);
}

export function freeName(archive: Archive, name: string): string {
  const mapName = name.toUpperCase();
  const place = { file: archive.name, map: name };
  if (!/^[A-Z0-9_[\]-]{1,8}$/.test(mapName)) {
    throw new InputError("a map's name is 1 to 8 letters, digits, hyphens or underscores", place);
  }
  if (isMapLumpName(mapName)) throw new InputError('that is the name of a lump of a map', place);
  if (findMaps(archive).some((entry) => entry.name === mapName)) {
    throw new InputError('there is already a map of that name', place);
  }
  return mapName;
}
