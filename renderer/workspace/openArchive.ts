import { computed, markRaw, ref, shallowReactive, shallowRef, type ShallowRef } from 'vue';
import type { Archive, Lump } from '@shared/archive/archive';
import { Resources } from '@shared/assets/resources';
import { InputError } from '@shared/base/errors';
import type { FileOptions, FileRef, Json } from '@shared/bridge/bridge';
import { detectGame } from '@shared/formats/detect';
import { findMaps, type MapEntry } from '@shared/formats/maps';
import type { Game, GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { hasIwad, iwadFor } from '@shared/games/rules/iwads';
import type { ArchiveChange, ArchiveDocument } from '@shared/saving/archiveDocument';
import { request } from './bridge';
import { iwads } from './environment';
import { hasLoadedResources, loadedResource, loadResource } from './library';
import { OpenMap } from './openMap';

const NO_OPTIONS: FileOptions = { values: {}, resources: [] };
const GAME_WITHOUT_MAPS: GameKey = { id: 'zdoom', format: 'udmf' };

/** An archive in the window. Its getters are reactive; the data that they return is not. */
export class OpenArchive {
  /** Also names its recovery journal. */
  readonly id: string = crypto.randomUUID();
  /** Undefined until a new archive is first saved. */
  readonly file: ShallowRef<FileRef | undefined>;
  readonly options: ShallowRef<FileOptions>;
  /** Rises with every change to the archive or to a map in it. */
  readonly revision = ref(0);
  /** By the map's key. */
  readonly openMaps = shallowReactive(new Map<string, OpenMap>());
  private readonly current: ShallowRef<Archive>;
  /** Lags behind `current` while only maps change, so that a save reloads no textures. */
  private readonly assets: ShallowRef<Archive>;
  private readonly mapList = computed(() => findMaps(this.current.value));
  /** Computed, so that what shows it is not told of every edit. */
  private readonly unsaved = computed(() => {
    void this.revision.value;
    return this.document.isUnsaved;
  });
  private readonly stacks = new Map<Game, { archives: Archive[]; resources: Resources }>();

  constructor(
    readonly document: ArchiveDocument,
    file?: FileRef,
    options = NO_OPTIONS,
  ) {
    markRaw(this);
    this.file = shallowRef(file);
    this.options = shallowRef(options);
    this.current = shallowRef(document.archive);
    this.assets = shallowRef(document.archive);
    document.changes.add((what) => {
      this.current.value = document.archive;
      if (what === 'lumps') this.assets.value = document.archive;
      this.revision.value++;
    });
  }

  get name(): string {
    return this.file.value?.name ?? this.archive.name;
  }

  get archive(): Archive {
    return this.current.value;
  }

  get maps(): readonly MapEntry[] {
    return this.mapList.value;
  }

  get isUnsaved(): boolean {
    return this.unsaved.value;
  }

  lump(id: number): Lump | undefined {
    return this.archive.lumps.find((lump) => lump.id === id);
  }

  /** Changes lumps as one undo step. */
  change(label: string, change: ArchiveChange): void {
    this.document.change(label, change);
  }

  /** The archive with every open map's latest edits in it, though not their new nodes. */
  withEdits(): Archive {
    this.document.storeMaps();
    return this.document.archive;
  }

  /** A value that is remembered for this file. */
  option(name: string): Json | undefined {
    return this.options.value.values[name];
  }

  setOption(name: string, value: Json): Promise<void> {
    return this.setOptions({ values: { ...this.options.value.values, [name]: value } });
  }

  async setOptions(changes: Partial<FileOptions> = {}): Promise<void> {
    const { values, resources } = (this.options.value = { ...this.options.value, ...changes });
    if (!this.file.value) return;
    const handles = resources.map((resource) => resource.handle);
    await request('setFileOptions', { handle: this.file.value.handle, values, resources: handles });
  }

  /** The game that the user chose for this file's maps, if any. */
  get chosenGame(): GameKey | undefined {
    return (this.option('game') ?? undefined) as GameKey | undefined;
  }

  readonly gameOf = (entry: MapEntry): GameKey => {
    const open = this.document.openMaps.get(entry.key);
    return open?.document.game.key ?? this.freshGameOf(entry);
  };

  /** The choice or a new detection, whichever game the map may be open with. */
  freshGameOf(entry: MapEntry): GameKey {
    if (this.chosenGame?.format === entry.format) return this.chosenGame;
    const resources = this.options.value.resources.flatMap((file) => loadedResource(file) ?? []);
    return this.document.inMap(entry, () => detectGame(this.archive, entry, resources));
  }

  /** The game of its first map, for work on the archive as a whole. */
  get game(): Game {
    const [first] = this.maps;
    try {
      return gameFor(first ? this.gameOf(first) : (this.chosenGame ?? GAME_WITHOUT_MAPS));
    } catch (error) {
      // A broken map is reported when it is opened, and must not hide the lumps.
      if (error instanceof InputError) return gameFor(GAME_WITHOUT_MAPS);
      throw error;
    }
  }

  get resources(): Resources {
    return this.resourcesFor(this.game);
  }

  /** Those of `resourceFilesFor` that are loaded. With none, the game need not be detected. */
  get archivesUnder(): Archive[] {
    return hasLoadedResources() ? this.stackFor(this.game).slice(0, -1) : [];
  }

  /** The files that lie under this one: an IWAD, chosen or found, and any texture packs. */
  resourceFilesFor(game: Game): FileRef[] {
    const chosen = this.options.value.resources;
    const stack = [...chosen.flatMap((file) => loadedResource(file) ?? []), this.assets.value];
    const found = hasIwad(stack) ? undefined : iwadFor(game.base, iwads.value);
    return found ? [found, ...chosen] : [...chosen];
  }

  async loadResources(game?: Game): Promise<void> {
    await Promise.all(this.options.value.resources.map(loadResource));
    await Promise.all(this.resourceFilesFor(game ?? this.game).map(loadResource));
  }

  /** IWAD first, this archive last. */
  stackFor(game: Game): Archive[] {
    const under = this.resourceFilesFor(game).flatMap((file) => loadedResource(file) ?? []);
    return [...under, this.assets.value];
  }

  /** The same object for as long as no picture can have changed. */
  resourcesFor(game: Game): Resources {
    const archives = this.stackFor(game);
    const known = this.stacks.get(game);
    const isCurrent =
      known?.archives.length === archives.length &&
      known.archives.every((archive, index) => archive === archives[index]);
    if (isCurrent) return known.resources;
    const resources = markRaw(new Resources(archives, game));
    this.stacks.set(game, { archives, resources });
    return resources;
  }

  /** Gives the map as it is open, unless its lumps or its game have changed under it. */
  openMap(entry: MapEntry, game = this.gameOf(entry)): OpenMap {
    const document = this.document.openMap(entry.key, game);
    const old = this.openMaps.get(entry.key);
    if (old?.document === document) return old;
    const map = new OpenMap(this, entry.key, document);
    map.closed.add(document.changes.add(() => this.revision.value++));
    if (old) map.takeViewsOf(old);
    this.openMaps.set(entry.key, map);
    old?.closed.tell();
    return map;
  }

  /** Its edits are kept, and so is its history. */
  closeMap(key: string): void {
    const map = this.openMaps.get(key);
    this.openMaps.delete(key);
    map?.closed.tell();
    // A paste that was showing has just become an edit, with nobody listening any more.
    this.revision.value++;
    this.document.releaseMap(key);
  }
}
