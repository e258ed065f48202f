/** Where in an archive lumps go that are added, copied or moved. */
import { isWad, type Archive, type Lump } from '../archive/archive';
import { isMapLumpName } from '../archive/mapSpans';
import { layoutOf, namespaceOfPath, type Namespace } from '../archive/namespaces';
import { folderOf } from '../archive/paths';
import { InputError } from '../base/errors';
import { homeOf } from './listing';

export type Beside = { readonly afterId: number } | { readonly beforeId: number };

/** Beside the lump of an id, or else at the end of a namespace or a folder. */
export type Destination = Beside | { readonly namespace: Namespace } | { readonly folder: string };

export function isBeside(to: Destination): to is Beside {
  return 'afterId' in to || 'beforeId' in to;
}

export function indexOfLump(archive: Archive, id: number): number {
  const index = archive.lumps.findIndex((lump) => lump.id === id);
  if (index >= 0) return index;
  throw new InputError('the lump is no longer in the archive', { file: archive.name });
}

export function neighbourAt(archive: Archive, to: Beside): number {
  return indexOfLump(archive, 'afterId' in to ? to.afterId : to.beforeId);
}

/** The marker of the map that lumps become part of, or -1. Only a map's kinds of lump can. */
export function mapJoinedAt(archive: Archive, to: Destination, lumps: readonly Lump[]): number {
  const canJoin = isBeside(to) && lumps.every(({ name }) => isMapLumpName(name.toUpperCase()));
  return canJoin ? layoutOf(archive).mapMarkers[neighbourAt(archive, to)] : -1;
}

/** The index to insert lumps at. Engines find a map's lumps by position, so others stay outside. */
export function placeAt(archive: Archive, to: Beside, lumps: readonly Lump[]): number {
  const { mapMarkers } = layoutOf(archive);
  const index = neighbourAt(archive, to);
  const [wanted, marker] = ['afterId' in to ? index + 1 : index, mapMarkers[index]];
  if (marker < 0 || wanted === marker) return wanted;
  const end = mapMarkers.lastIndexOf(marker) + 1;
  if (mapJoinedAt(archive, to, lumps) < 0) return end;
  const innerEnd = archive.lumps[end - 1].name.toUpperCase() === 'ENDMAP' ? end - 1 : end;
  return index === marker ? innerEnd : Math.min(wanted, innerEnd);
}

/** The place in a WAD behind the last lump of a namespace, and inside its markers if it has any. */
export function endOfNamespace(archive: Archive, namespace: Namespace): Beside | undefined {
  const last = archive.lumps.findLast((_, index) => homeOf(archive, index) === namespace);
  return last && (/_END$/i.test(last.name) ? { beforeId: last.id } : { afterId: last.id });
}

/** The folder in a zip that a destination stands for, spelt as the archive already spells it. */
export function folderAt(archive: Archive, to: Destination): string {
  if ('folder' in to) return to.folder;
  if (isBeside(to)) return folderOf(archive.lumps[neighbourAt(archive, to)].name);
  if (to.namespace === 'global' || to.namespace === 'other') return '';
  const folder = `${to.namespace}/`;
  const member = archive.lumps.find(({ name }) => name.toLowerCase().startsWith(folder));
  return member?.name.slice(0, folder.length) ?? folder;
}

export function namespaceAt(archive: Archive, to: Destination): Namespace {
  if ('namespace' in to) return to.namespace;
  if ('folder' in to) return namespaceOfPath(to.folder);
  const index = neighbourAt(archive, to);
  // A digit marks an inner range, such as that of F1_START, which has the outer one around it.
  const outerMarker = 'afterId' in to ? /^[A-Z]{1,2}_END$/i : /^[A-Z]{1,2}_START$/i;
  const isOutside = isWad(archive) && outerMarker.test(archive.lumps[index].name);
  return isOutside ? 'global' : homeOf(archive, index);
}
