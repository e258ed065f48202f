import { inject, type InjectionKey, type Ref } from 'vue';
import type { InputError } from '@shared/base/errors';
import type { ArchiveChange } from '@shared/saving/archiveDocument';
import { replaceData } from '@shared/workshop/changes';
import { mapAround, type LumpContext } from '@shared/workshop/contents';
import { placeOnMap } from '@shared/workshop/tables/place';
import type { MapPlace } from '@shared/workshop/tables/table';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { revealSoon } from '../surroundings';

/** The lump that a viewer shows, which may lie in a WAD inside the open archive. */
export interface Source extends LumpContext {
  readonly open: OpenArchive;
  /** Turns a change of the archive that holds the lump into one of the open archive. */
  outermost(change: ArchiveChange): ArchiveChange;
}

export interface ByteRange {
  readonly offset: number;
  readonly count: number;
}

export interface Pane {
  readonly source: Readonly<Ref<Source>>;
  /** Turns to the hex view, with these bytes marked. */
  showBytes(range: ByteRange): void;
  /** For damage that only the viewer finds: shows the reason and the hex in its place. */
  showFault(fault: InputError): void;
}

export const PANE: InjectionKey<Pane> = Symbol('lump pane');

export function usePane(): Pane {
  const pane = inject(PANE);
  if (!pane) throw new Error('A viewer must be inside a LumpPane');
  return pane;
}

/** Changes the archive that holds the lump, as one undo step of the open one. */
export function changeHolder(source: Source, label: string, change: ArchiveChange): void {
  source.open.change(label, source.outermost(change));
}

export function setData(source: Source, verb: string, data: Uint8Array): void {
  const { id, name } = source.archive.lumps[source.index];
  changeHolder(source, `${verb} ${name}`, (current) => replaceData(current, id, data));
}

/** Lets the journal read what the lump is about to hold. */
export function setDraft(
  { open, archive, index, outermost }: Source,
  read: () => Uint8Array,
): void {
  const { id } = archive.lumps[index];
  open.document.setDraft(outermost((current) => replaceData(current, id, read())));
}

/** Opens the lump's map, and with a place selects it and brings it into view. */
export async function showOnMap(source: Source, place?: MapPlace): Promise<void> {
  const entry = mapAround(source);
  if (!entry) return;
  const map = await useWorkspace().showMap(source.open, entry);
  if (!place) return;
  await revealSoon(map, placeOnMap(map.document, place), place.box);
}
