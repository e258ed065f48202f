/** Drag and drop in the browser: reordering, copying between archives, and importing files. */
import { shallowRef } from 'vue';
import { isWad } from '@shared/archive/archive';
import { copyLumps, folderAt, moveLumps, moveToFolder } from '@shared/workshop/changes';
import { indicesUnder, withWholeMaps } from '@shared/workshop/listing';
import { droppedFiles } from '../../workspace/bridge';
import { readFiles } from '../../workspace/files';
import { openFiles } from '../../workspace/opening';
import {
  addTo,
  chosenLumps,
  describeLumps,
  destinationOf,
  type ChosenLumps,
} from '../actions/target';
import { choose, isChosen, type Row } from './state';

const LUMPS_TYPE = 'application/x-wadwright-lumps';
const ARCHIVE_FILE = /\.(i?wad|i?pk3|pke|zip|rom)$/i;

export const dropTarget = shallowRef<{ row: Row; isBefore: boolean }>();
let dragged: ChosenLumps | undefined;

export function startDrag(row: Row, event: DragEvent): void {
  if (!isChosen(row)) choose(row);
  dragged = chosenLumps();
  event.dataTransfer?.setData(LUMPS_TYPE, '');
}

export function dragOver(row: Row, event: DragEvent, isTile: boolean): void {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const isFirstHalf = isTile
    ? event.clientX < box.left + box.width / 2
    : event.clientY < box.top + box.height / 2;
  const isBefore = isFirstHalf && (row.entry?.index ?? -1) >= 0;
  if (dropTarget.value?.row !== row || dropTarget.value.isBefore !== isBefore)
    dropTarget.value = { row, isBefore };
}

function dropLumps(lumps: ChosenLumps, row: Row, isBefore: boolean): void {
  const { open, entry } = row;
  const label = describeLumps(lumps);
  if (open !== lumps.open) {
    const from = lumps.open.withEdits();
    return addTo(open, `Copy ${label}`, (archive) => copyLumps(from, lumps.ids, archive));
  }
  if (!entry) return;
  open.change(`Move ${label}`, (archive) => {
    const under = withWholeMaps(archive, indicesUnder(entry));
    const last = under.at(-1) ?? archive.lumps.length - 1;
    // A drop on a group lands inside its markers.
    const isInside = entry.index < 0 && /_END$/i.test(archive.lumps[last].name);
    const moved = moveLumps(archive, lumps.ids, isBefore ? under[0] : last + (isInside ? 0 : 1));
    return isWad(archive)
      ? moved
      : moveToFolder(moved, lumps.ids, folderAt(archive, destinationOf(row)));
  });
}

/** Archives are opened, as they are anywhere else in the window; other files are imported. */
async function dropFiles(row: Row, event: DragEvent): Promise<void> {
  const files = await droppedFiles(event);
  const isMapFolder =
    !isWad(row.open.archive) && /^maps\//i.test(folderAt(row.open.archive, destinationOf(row)));
  const archives = isMapFolder ? [] : files.filter(({ name }) => ARCHIVE_FILE.test(name));
  const others = await readFiles(files.filter((file) => !archives.includes(file)));
  await (await import('../actions/transfer')).importInto(row.open, others, destinationOf(row));
  await openFiles(archives);
}

/** `fallback` takes a drop that is on no row. */
export async function drop(event: DragEvent, fallback: Row | undefined): Promise<void> {
  const { row = fallback, isBefore = false } = dropTarget.value ?? {};
  dropTarget.value = undefined;
  if (!row) return;
  event.preventDefault();
  if (!event.dataTransfer?.types.includes(LUMPS_TYPE)) return dropFiles(row, event);
  if (dragged) dropLumps(dragged, row, isBefore);
}
