/** What the lump browser shows, and what is selected in it. */
import { computed, ref, shallowReactive, shallowRef, type ComputedRef } from 'vue';
import { isWad } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import { isFolderEntry } from '@shared/archive/namespaces';
import { Listeners } from '@shared/base/listeners';
import { remembered } from '@shared/base/remembered';
import { matcherFor, type LumpFilter } from '@shared/workshop/filtering';
import {
  indicesUnder,
  treeOf,
  visibleEntries,
  withWholeMaps,
  type Branch,
  type Entry,
  type Grouping,
} from '@shared/workshop/listing';
import { withProgress } from '../../ui/tasks';
import type { OpenArchive } from '../../workspace/openArchive';
import { preference } from '../../workspace/preferences';
import { useWorkspace } from '../../workspace/workspace';
import { inSlices } from '../parts/slices';

/** With no entry, the heading of the archive itself. */
export interface Row {
  readonly open: OpenArchive;
  readonly entry?: Entry;
}

/** A row among those of its archive. */
interface TreeRow extends Row, Branch<TreeRow> {}

export interface Chosen {
  readonly open: OpenArchive;
  readonly keys: ReadonlySet<Entry['key']>;
  /** Where the keyboard is, and where a range starts from. The archive's heading is `''`. */
  readonly cursor: Entry['key'];
  readonly anchor: Entry['key'];
}

/** In an archive this small, everything is worth showing at once. */
const FEW_LUMPS = 40;

export const grouping = preference<Grouping>('lumpGrouping', 'namespace', [
  'order',
  'namespace',
  'folder',
]);
export const showsGrid = preference<boolean>('lumpGrid', false);
export const nameFilter = ref('');
export const typeFilter = ref<LumpFilter['type']>();
export const searchesText = ref(false);
export const chosen = shallowRef<Chosen>();
/** Asks the browser to put the keyboard somewhere. */
export const focusRequests = new Listeners<'filter' | 'list'>();

export const isFiltering = computed(
  () => nameFilter.value.trim() !== '' || typeFilter.value !== undefined,
);
/** The groups that the user has opened or closed. A filter has its own, so it hides nothing. */
const toggled = shallowReactive(new Map<string, boolean>());

export const keyOf = (row: Row): Entry['key'] => row.entry?.key ?? '';

function toggleKey(row: Row): string {
  return `${row.open.id} ${isFiltering.value} ${keyOf(row)}`;
}

export function isExpanded(row: Row): boolean {
  const { open, entry } = row;
  const usually =
    !entry ||
    isFiltering.value ||
    (entry.index < 0 && (/^maps$/i.test(entry.title) || open.archive.lumps.length <= FEW_LUMPS));
  return toggled.get(toggleKey(row)) ?? usually;
}

export function setExpanded(row: Row, expanded = !isExpanded(row)): void {
  toggled.set(toggleKey(row), expanded);
}

const rowTrees = new WeakMap<OpenArchive, ComputedRef<TreeRow>>();

/** The same objects for as long as the archive is, so that a key in the filter makes no new ones. */
function rowTreeOf(open: OpenArchive): TreeRow {
  const rowOf = (entry: Entry): TreeRow => ({
    open,
    entry,
    index: entry.index,
    children: entry.children?.map(rowOf),
  });
  const make = (): TreeRow => ({
    open,
    index: -1,
    children: treeOf(open.archive, grouping.value).map(rowOf),
  });
  return remembered(rowTrees, open, () => computed(make)).value;
}

const filter = computed((): LumpFilter => ({ name: nameFilter.value, type: typeFilter.value }));

export const rows = computed((): readonly Row[] => {
  const all: TreeRow[] = [];
  for (const open of useWorkspace().archives) {
    const heading = rowTreeOf(open);
    all.push(heading);
    if (isExpanded(heading))
      visibleEntries(
        heading.children ?? [],
        isExpanded,
        matcherFor(open.archive, filter.value),
        all,
      );
  }
  return all;
});

/** The first lump that passes the filter, which the groups that lead to it need not. */
export function firstMatch(): Row | undefined {
  return rows.value.find(({ open, entry }) => {
    if (!entry || entry.index < 0) return false;
    return matcherFor(open.archive, filter.value)?.(entry.index) ?? true;
  });
}

/** A type can be told only by reading each lump, which in a large zip takes a while. */
export async function filterByType(type: LumpFilter['type']): Promise<void> {
  for (const { archive } of type ? useWorkspace().archives : []) {
    await withProgress(`Reading ${archive.name}`, (control) =>
      inSlices(archive.lumps.length, identifyLumps(archive), control),
    );
  }
  typeFilter.value = type;
}

export function isChosen(row: Row): boolean {
  return chosen.value?.open === row.open && chosen.value.keys.has(keyOf(row));
}

export function positionOf(key: Entry['key'] | undefined): number {
  const open = chosen.value?.open;
  return rows.value.findIndex((row) => row.open === open && keyOf(row) === key);
}

export function choose(row: Row, how: 'only' | 'toggle' | 'range' = 'only'): void {
  const { open } = row;
  const key = keyOf(row);
  const old = chosen.value;
  useWorkspace().activeArchive = open;
  if (how === 'only' || old?.open !== open) {
    chosen.value = { open, keys: new Set([key]), cursor: key, anchor: key };
  } else if (how === 'toggle') {
    const keys = new Set(old.keys);
    if (!keys.delete(key)) keys.add(key);
    chosen.value = { open, keys, cursor: key, anchor: key };
  } else {
    const ends = [positionOf(old.anchor), positionOf(key)].filter((position) => position >= 0);
    // An open group in a range stands only for those of its lumps that are in the range too.
    const between = rows.value
      .slice(Math.min(...ends), Math.max(...ends) + 1)
      .filter((each) => !isOpenFolder(each));
    chosen.value = { ...old, keys: new Set(between.map(keyOf)), cursor: key };
  }
}

function isOpenFolder(row: Row): boolean {
  return (row.entry?.index ?? -1) < 0 && isExpanded(row);
}

export function chooseAll(open: OpenArchive): void {
  const keys = rows.value.filter((row) => row.open === open && !isOpenFolder(row)).map(keyOf);
  chosen.value = { open, keys: new Set(keys), cursor: keys[0] ?? '', anchor: keys[0] ?? '' };
}

function entriesWith(roots: readonly Entry[], isWanted: (entry: Entry) => boolean): Entry[] {
  return roots.flatMap((entry) =>
    isWanted(entry) ? entry : entriesWith(entry.children ?? [], isWanted),
  );
}

/** Selects lumps and opens the groups round the first, as after adding them. */
export function chooseLumps(open: OpenArchive, ids: ReadonlySet<number>): void {
  const { lumps } = open.archive;
  const entries = entriesWith(treeOf(open.archive, grouping.value), ({ index }) =>
    ids.has(lumps[index]?.id),
  );
  if (entries.length === 0) return;
  for (let group = entries[0].parent; group; group = group.parent)
    setExpanded({ open, entry: group }, true);
  setExpanded({ open }, true);
  const keys = entries.map(({ key }) => key);
  chosen.value = { open, keys: new Set(keys), cursor: keys[0], anchor: keys[0] };
}

/** The selected rows that are on show, so that nothing hidden by a filter is acted on. */
export const chosenRows = computed(() => {
  if (!chosen.value || chosen.value.open !== useWorkspace().activeArchive) return [];
  const { open, keys } = chosen.value;
  return rows.value.filter((row) => row.open === open && row.entry && keys.has(row.entry.key));
});

/** The path of the zip's folder that a row is, if it is one. */
export function folderOfRow({ open, entry }: Row): string | undefined {
  const isFolder = entry?.index === -1 && grouping.value === 'folder' && !isWad(open.archive);
  return isFolder ? `${String(entry.key).slice(1)}/` : undefined;
}

export function chooseFolder(open: OpenArchive, folder: string): void {
  const row = rows.value.find((each) => each.open === open && folderOfRow(each) === folder);
  if (row) choose(row);
}

/** A zip's selected folders. A namespace stands for folders from the root down. */
export const chosenFolders = computed(() =>
  chosenRows.value.flatMap((row) =>
    row.entry?.index === -1 && !isWad(row.open.archive) ? (folderOfRow(row) ?? '') : [],
  ),
);

/** The entries that a zip has for folders themselves have no rows, but go where those go. */
function folderEntriesOf(row: Row): number[] {
  const { archive } = row.open;
  const folder = folderOfRow(row);
  if (!folder || isFiltering.value) return [];
  return archive.lumps.flatMap((lump, index) =>
    isFolderEntry(archive, lump) && lump.name.startsWith(folder) ? index : [],
  );
}

/** The selected lumps by index, in order. A group stands for its lumps, and a map for all of it. */
export const chosenIndices = computed(() => {
  const archive = chosenRows.value.at(0)?.open.archive;
  if (!archive) return [];
  const matches = matcherFor(archive, filter.value) ?? (() => true);
  const indices = chosenRows.value.flatMap((row) => {
    const under = row.entry ? indicesUnder(row.entry) : [];
    return row.entry?.index === -1 ? [...under.filter(matches), ...folderEntriesOf(row)] : under;
  });
  return withWholeMaps(archive, indices);
});
