/** What clicks and keys on the browser's rows do. */
import { fileNameOf } from '@shared/archive/paths';
import { giveKeysToMap } from '../../shell/layout';
import { showMenu } from '../../ui/contextMenu';
import { useWorkspace } from '../../workspace/workspace';
import { mapOfRow } from './describe';
import { isTile, linesAway, type Lines } from './grid';
import { menuFor } from './menus';
import {
  choose,
  chosen,
  isChosen,
  isExpanded,
  positionOf,
  rows,
  setExpanded,
  type Row,
} from './state';

/** How far Page Up and Page Down go. */
const PAGE_LINES = { list: 20, grid: 5 };
const TYPING_PAUSE_MS = 800;

export function lumpIdOf({ open, entry }: Row): number | undefined {
  return entry && open.archive.lumps[entry.index]?.id;
}

export function preview(row: Row): void {
  const id = lumpIdOf(row);
  if (id !== undefined) useWorkspace().showLump(row.open, id, { preview: true });
}

/** Opens a map or a lump in a tab that stays. */
export async function openRow(row: Row): Promise<void> {
  const workspace = useWorkspace();
  const [id, map] = [lumpIdOf(row), mapOfRow(row)];
  if (id === undefined) return;
  if (!map) return workspace.showLump(row.open, id);
  await workspace.showMap(row.open, map);
  giveKeysToMap();
  const { previewTab } = workspace;
  if (previewTab?.lumpId === id) workspace.closeTab(previewTab);
}

export function clickRow(row: Row, event: MouseEvent): void {
  if (event.shiftKey) return choose(row, 'range');
  if (event.ctrlKey || event.metaKey) return choose(row, 'toggle');
  choose(row);
  if (row.entry?.index === -1) setExpanded(row);
  else preview(row);
}

export function showRowMenu(row: Row, event: MouseEvent): void {
  if (!isChosen(row)) choose(row);
  showMenu(event, menuFor(row));
}

/** Left and right fold a group and climb out of one; among tiles they step sideways. */
function sideways(row: Row, position: number, step: 1 | -1, isGrid: boolean): Row | undefined {
  if (isTile(row) && (isGrid || step > 0)) return isGrid ? rows.value[position + step] : row;
  if (!isTile(row) && isExpanded(row) !== step > 0) {
    setExpanded(row);
    return row;
  }
  return step > 0 ? rows.value[position + 1] : { open: row.open, entry: row.entry?.parent };
}

let typed = { text: '', at: 0 };

/** Letters typed in a run spell the start of a name. A first one, or a repeat, finds the next. */
function nextStartingWith(letter: string, position: number): Row | undefined {
  const at = performance.now();
  const text = (at - typed.at < TYPING_PAUSE_MS ? typed.text : '') + letter.toUpperCase();
  typed = { text, at };
  const firstFrom = (from: number, start: string): Row | undefined => {
    const fits = ({ entry }: Row): boolean =>
      entry !== undefined && fileNameOf(entry.title).toUpperCase().startsWith(start);
    return rows.value.slice(from).find(fits) ?? rows.value.find(fits);
  };
  const spelt = text.length > 1 ? firstFrom(Math.max(0, position), text) : undefined;
  return (
    spelt ??
    ([...text].every((each) => each === text[0]) ? firstFrom(position + 1, text[0]) : undefined)
  );
}

function linesDown(key: string, page: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: page,
    PageUp: -page,
    End: Infinity,
    Home: -Infinity,
  };
  return steps[key];
}

function rowAfter(key: string, position: number, lines?: Lines): Row | undefined {
  const row = rows.value[position];
  const steps = linesDown(key, PAGE_LINES[lines ? 'grid' : 'list']);
  if (steps && row && lines) return rows.value[linesAway(lines, position, steps)];
  if (steps) return rows.value[Math.max(0, Math.min(rows.value.length - 1, position + steps))];
  if (/^\w$/.test(key)) return nextStartingWith(key, position);
  if (!row || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return undefined;
  return sideways(row, position, key === 'ArrowLeft' ? -1 : 1, lines !== undefined);
}

/** `lines` are the grid's, if that is on show. Other keys are left to the commands. */
export async function pressKey(event: KeyboardEvent, lines?: Lines): Promise<void> {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const position = positionOf(chosen.value?.cursor);
  const current = rows.value[position];
  if (event.key === 'Enter' && current) {
    event.preventDefault();
    return lumpIdOf(current) === undefined ? setExpanded(current) : openRow(current);
  }
  const next = rowAfter(event.key, position, lines);
  if (!next) return;
  event.preventDefault();
  const isRange = event.shiftKey && event.key.length > 1;
  choose(next, isRange ? 'range' : 'only');
  if (!isRange) preview(next);
}
