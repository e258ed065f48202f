/** Drag and drop in the browser: reordering, copying between archives, and importing files. */
import { shallowRef } from 'vue';
import { isWad } from '@shared/archive/archive';
import { folderAt, type Destination } from '@shared/workshop/destination';
import { moveLumps } from '@shared/workshop/moving';
import { droppedFiles } from '../../workspace/bridge';
import { readFiles } from '../../workspace/files';
import type { OpenArchive } from '../../workspace/openArchive';
import { openFiles } from '../../workspace/opening';
import { copyOf, paste } from '../actions/clipboard';
import { chosenLumps, describeLumps, destinationOf, type ChosenLumps } from '../actions/target';
import { choose, chooseLumps, chosenRows, isChosen, rows, type Row } from './state';

const LUMPS_TYPE = 'application/x-wadwright-lumps';
const ARCHIVE_FILE = /\.(i?wad|i?pk3|pke|zip|rom)$/i;

export const dropTarget = shallowRef<{ row: Row; side: 'before' | 'after' | 'into' }>();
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
  const beside = isFirstHalf ? 'before' : 'after';
  const side = (row.entry?.index ?? -1) < 0 ? 'into' : beside;
  if (dropTarget.value?.row !== row || dropTarget.value.side !== side)
    dropTarget.value = { row, side };
}

async function dropLumps(lumps: ChosenLumps, open: OpenArchive, to: Destination): Promise<void> {
  if (open !== lumps.open) return paste(copyOf(lumps), open, to, 'Copy');
  open.change(`Move ${describeLumps(lumps)}`, (archive) => moveLumps(archive, lumps, to));
  // A folder's row goes by its path, so the selection would be left behind.
  if (chosenRows.value.length === 0) chooseLumps(open, lumps.ids);
}

/** Archives are opened, as they are anywhere else in the window; other files are imported. */
async function dropFiles(event: DragEvent, open: OpenArchive, to: Destination): Promise<void> {
  const files = await droppedFiles(event);
  const isMapFolder = !isWad(open.archive) && /^maps\//i.test(folderAt(open.archive, to));
  const archives = isMapFolder ? [] : files.filter(({ name }) => ARCHIVE_FILE.test(name));
  const others = await readFiles(files.filter((file) => !archives.includes(file)));
  await (await import('../actions/importing')).importInto(open, others, to);
  await openFiles(archives);
}

/** A drop that is on no row goes into the last archive, unless its lumps are there already. */
export async function drop(event: DragEvent): Promise<void> {
  const { row = rows.value.findLast(({ entry }) => !entry), side } = dropTarget.value ?? {};
  dropTarget.value = undefined;
  if (!row) return;
  event.preventDefault();
  const to = destinationOf(row, side === 'before');
  if (!event.dataTransfer?.types.includes(LUMPS_TYPE)) return dropFiles(event, row.open, to);
  if (dragged && (side || dragged.open !== row.open)) await dropLumps(dragged, row.open, to);
}
