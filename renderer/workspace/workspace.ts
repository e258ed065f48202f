import { defineStore } from 'pinia';
import { computed, markRaw, shallowRef } from 'vue';
import { InputError } from '@shared/base/errors';
import type { MapEntry } from '@shared/formats/maps';
import type { GameKey } from '@shared/games/game';
import type { Json } from '@shared/bridge/bridge';
import { reportError } from '../ui/notices';
import { keepResources } from './library';
import type { OpenArchive } from './openArchive';
import type { OpenMap } from './openMap';

export type Tab =
  | { readonly archive: OpenArchive; readonly mapKey: string; readonly lumpId?: undefined }
  | { readonly archive: OpenArchive; readonly lumpId: number; readonly mapKey?: undefined };

/** What is open, and what is in front. */
export const useWorkspace = defineStore('workspace', () => {
  const archives = shallowRef<readonly OpenArchive[]>([]);
  const tabs = shallowRef<readonly Tab[]>([]);
  const activeTab = shallowRef<Tab>();
  /** The archive that Save and the lump browser's commands act on. */
  const activeArchive = shallowRef<OpenArchive>();
  /** A tab that only a click in the browser opened. The next such click takes its place. */
  const previewTab = shallowRef<Tab>();
  const activeMap = computed(() => activeTab.value && mapOf(activeTab.value));

  function mapOf({ archive, mapKey }: Tab): OpenMap | undefined {
    return mapKey === undefined ? undefined : archive.openMaps.get(mapKey);
  }

  function add(archive: OpenArchive): void {
    archives.value = [...archives.value, archive];
    activeArchive.value = archive;
    archive.document.changes.add((what) => what === 'lumps' && followLumps(archive));
  }

  /** Asks nothing: see `closeArchive`. */
  function remove(archive: OpenArchive): void {
    for (const tab of tabs.value) if (tab.archive === archive) closeTab(tab);
    archives.value = archives.value.filter((other) => other !== archive);
    if (activeArchive.value === archive) {
      activeArchive.value = activeTab.value?.archive ?? archives.value.at(-1);
    }
    keepResources(
      archives.value.flatMap((other) => {
        const games = [...other.openMaps.values()].map((map) => map.document.game);
        return [other.game, ...games].flatMap((game) => other.resourceFilesFor(game));
      }),
    );
  }

  function activate(tab: Tab): void {
    // A lump may belong to an open map, and must show that map's latest edits.
    if (tab.lumpId !== undefined) tab.archive.document.storeMapsThatFit();
    activeTab.value = tab;
    activeArchive.value = tab.archive;
  }

  function show(wanted: Tab, isPreview: boolean): void {
    const open = tabs.value.find(
      (tab) =>
        tab.archive === wanted.archive &&
        tab.mapKey === wanted.mapKey &&
        tab.lumpId === wanted.lumpId,
    );
    if (open) {
      if (open === previewTab.value && !isPreview) previewTab.value = undefined;
      return activate(open);
    }
    const replaced = isPreview && previewTab.value ? tabs.value.indexOf(previewTab.value) : -1;
    markRaw(wanted);
    tabs.value = replaced < 0 ? [...tabs.value, wanted] : tabs.value.with(replaced, wanted);
    if (isPreview) previewTab.value = wanted;
    activate(wanted);
  }

  function showLump(archive: OpenArchive, lumpId: number, { preview = false } = {}): void {
    show({ archive, lumpId }, preview);
  }

  /** `game` is for a map that was just made, whose game could not be told from its contents. */
  async function showMap(archive: OpenArchive, entry: MapEntry, game?: GameKey): Promise<OpenMap> {
    await archive.loadResources();
    const { document } = archive.openMap(entry, game);
    await archive.loadResources(document.game);
    const map = archive.openMap(entry, document.game.key);
    if (archives.value.includes(archive)) show({ archive, mapKey: entry.key }, false);
    return map;
  }

  function closeTab(tab: Tab): void {
    const index = tabs.value.indexOf(tab);
    if (index < 0) return;
    tabs.value = tabs.value.toSpliced(index, 1);
    if (previewTab.value === tab) previewTab.value = undefined;
    if (activeTab.value === tab) {
      const next = tabs.value[index] ?? tabs.value.at(-1);
      if (next) activate(next);
      else activeTab.value = undefined;
    }
    if (tab.mapKey !== undefined) tab.archive.closeMap(tab.mapKey);
  }

  /** Closes it as the user does, unless a stroke is half drawn there. */
  function dismissTab(tab: Tab): void {
    if (mapOf(tab)?.isStrokeInTheWay()) activate(tab);
    else closeTab(tab);
  }

  /** Overrides detection for this file, or with undefined goes back to it, and reads its maps again. */
  async function setGame(archive: OpenArchive, game: GameKey | undefined): Promise<void> {
    archive.document.storeMaps();
    await archive.setOption('game', (game ?? null) as Json);
    archive.document.forgetShelvedMaps();
    for (const entry of archive.maps) {
      if (!archive.document.openMaps.has(entry.key)) continue;
      const map = archive.openMap(entry, archive.freshGameOf(entry));
      await archive.loadResources(map.document.game);
    }
  }

  /** Closes the tabs of what was deleted, and reads again the maps whose lumps changed. */
  function followLumps(archive: OpenArchive): void {
    for (const tab of tabs.value.filter((each) => each.archive === archive)) {
      const entry = archive.maps.find((each) => each.key === tab.mapKey);
      try {
        const game = mapOf(tab)?.document.game.key;
        if (entry) archive.openMap(entry, game?.format === entry.format ? game : undefined);
        else if (tab.lumpId === undefined || !archive.lump(tab.lumpId)) closeTab(tab);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        closeTab(tab);
        reportError(error);
      }
    }
  }

  return {
    archives,
    tabs,
    activeTab,
    previewTab,
    activeArchive,
    activeMap,
    add,
    remove,
    activate,
    showLump,
    showMap,
    mapOf,
    closeTab,
    dismissTab,
    setGame,
  };
});
