import type { Archive } from '../archive/archive';
import type { NamedBytes } from '../base/bytes';
import { InputError, locating, messageOf } from '../base/errors';
import { History, type Step } from '../base/history';
import { Listeners } from '../base/listeners';
import { packEntry, readMap } from '../formats/codec';
import { findMaps, replaceMap, type MapEntry } from '../formats/maps';
import type { GameKey } from '../games/game';
import type { MapDocument } from '../map/document';
import { MapInEditor } from './mapInEditor';
import { carryMaps, entryOf, sameButForName } from './mapLumps';
import { copiesOf, outgrownMaps, withoutTrees } from './outgrown';

export type ArchiveChange = (archive: Archive) => Archive;

interface ArchiveStep extends Step {
  before: Archive;
  after: Archive;
  /** On each side of it, the maps that had outgrown their kept nodes. */
  outgrown: Record<'before' | 'after', readonly string[]>;
  /** The edited maps that were open on its far side, and come back with their histories. */
  shelved: KeyedEditor[];
}

type KeyedEditor = readonly [key: string, editor: MapInEditor];

const BYTES_PER_LISTED_LUMP = 8;
const BYTES_PER_OPEN_LINEDEF = 1000;

/**
 * An archive that is being worked on: its lumps with their undo history, and its open maps.
 *
 * A map's edits live in its own document until they are *stored*, that is, written into the
 * archive in memory. That happens before a save and before any change to lumps. Storing and
 * building are not steps of the archive's history, so undoing a rename never undoes a map.
 */
export class ArchiveDocument {
  readonly history = new History<ArchiveStep>();
  /** `lumps` after a change that may affect resources; `maps` when only maps or states changed. */
  readonly changes = new Listeners<'lumps' | 'maps'>();
  /** The user's choice that no built lump is ever touched. */
  keepsNodes = false;
  private readonly editors = new Map<string, MapInEditor>();
  /** The maps whose nodes no longer fit, and go as soon as they need not be kept. */
  private readonly outgrown: Set<string>;
  private savedState = this.history.state;
  /** Counts the changes that neither history knows of, such as building nodes. */
  private looseChanges = 0;
  private draft: ArchiveChange | undefined;

  constructor(
    private current: Archive,
    /** As it lies on the disk. */
    public saved: Archive = current,
  ) {
    this.outgrown = new Set(current === saved ? [] : outgrownMaps(saved, current));
  }

  get archive(): Archive {
    return this.current;
  }

  get archiveWithDraft(): Archive {
    return this.draft?.(this.current) ?? this.current;
  }

  get isUnsaved(): boolean {
    return (
      this.draft !== undefined ||
      this.history.state !== this.savedState ||
      this.looseChanges > 0 ||
      [...this.editors.values()].some((editor) => editor.isUnsaved)
    );
  }

  /** Whether it has edits, or is new or was converted. Cheap enough to ask after every edit. */
  isMapUnsaved(key: string): boolean {
    if (this.editors.get(key)?.isUnsaved) return true;
    return entryOf(this.saved, key)?.format !== entryOf(this.current, key)?.format;
  }

  /** By the map's key. */
  get openMaps(): ReadonlyMap<string, MapInEditor> {
    return this.editors;
  }

  /** The map's one live document. Asking with another game stores the map and reads it again. */
  openMap(key: string, game: GameKey): MapDocument {
    const open = this.editors.get(key);
    if (open && JSON.stringify(open.document.game.key) === JSON.stringify(game)) {
      return open.document;
    }
    if (open) this.store(key, open);
    const entry = this.needEntry(key);
    const document = this.inMap(entry, () => readMap(packEntry(entry, game)));
    this.drop(key);
    this.editors.set(key, new MapInEditor(document, entry.lumps, this.outgrown.has(key)));
    return document;
  }

  /** Takes on a document whose edits were never stored, as after a crash. */
  adoptMap(entry: MapEntry, document: MapDocument): void {
    const editor = new MapInEditor(document, entry.lumps, this.outgrown.has(entry.key));
    editor.forgetStored();
    this.editors.set(entry.key, editor);
  }

  /** Frees a map's document, unless it has edits to save or to undo. */
  releaseMap(key: string): void {
    if (!this.editors.get(key)?.hasPast) this.editors.delete(key);
  }

  /** For a change of game: a map that Undo brings back is then read afresh, if its lumps hold it. */
  forgetShelvedMaps(): void {
    for (const step of this.history.all)
      step.shelved = step.shelved.filter(([, editor]) => editor.isUnstored);
  }

  /** Changes lumps as one undo step. `change` sees the open maps' latest edits. */
  change(label: string, change: ArchiveChange): void {
    this.storeMapsThatFit();
    const before = this.current;
    const changed = locating({ file: before.name }, () => change(before));
    if (changed === before) return;
    const reshaped = outgrownMaps(before, changed);
    const after = this.keepsNodes ? changed : withoutTrees(changed, reshaped);
    const shelved = this.install(after, label);
    const outgrownBefore = [...this.outgrown];
    const copies = copiesOf(outgrownBefore, before, after);
    if (this.keepsNodes) for (const key of [...reshaped, ...copies]) this.outgrown.add(key);
    const outgrown = { before: outgrownBefore, after: [...this.outgrown] };
    const weight = weightOf(before, after, shelved);
    this.history.record({ label, before, after, outgrown, shelved, weight });
    this.changes.tell('lumps');
  }

  /** Typing that is not in its lump yet. It counts as unsaved work, and the journal holds it. */
  setDraft(draft: ArchiveChange | undefined): void {
    this.draft = draft;
    this.changes.tell('maps');
  }

  /** Puts lumps made from a map's document in its place, even if its old format cannot hold it. */
  supersedeMap(label: string, key: string, lumps: readonly NamedBytes[]): void {
    this.storeMapsThatFit();
    const editor = this.editors.get(key);
    this.drop(key);
    this.change(label, (archive) => replaceMap(archive, this.needEntry(key), lumps));
    if (editor?.hasPast) this.history.nextUndo?.shelved.push([key, editor]);
  }

  /** Undoes or redoes until `position` steps of the history are in effect. */
  travelTo(position: number): void {
    this.storeMapsThatFit();
    try {
      while (this.history.position !== position) {
        const isBack = position < this.history.position;
        const step = isBack ? this.history.nextUndo : this.history.nextRedo;
        if (!step) break;
        const [from, to] = isBack ? (['after', 'before'] as const) : (['before', 'after'] as const);
        const left = this.current;
        const shelved = this.install(carryMaps(step[from], left, step[to]), step.label);
        this.unshelve(step.shelved);
        step.shelved = shelved;
        for (const key of step.outgrown[to]) this.outgrown.add(key);
        step[from] = left;
        step[to] = this.current;
        if (isBack) this.history.stepBack();
        else this.history.stepForward();
      }
    } finally {
      this.changes.tell('lumps');
    }
  }

  /** Throws if a map cannot be written in its format. */
  storeMaps(): void {
    this.makeWay();
    for (const [key, editor] of this.editors) this.store(key, editor);
    this.dropOutgrownNodes();
  }

  /** A map that its format cannot hold keeps its edits in its document, and blocks nothing. */
  storeMapsThatFit(): void {
    this.makeWay();
    for (const [key, editor] of this.editors) {
      try {
        this.store(key, editor);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    this.dropOutgrownNodes();
  }

  /** Takes on lumps that were built from `base`, for the maps that have not changed since. */
  takeBuilt(base: Archive, built: Archive): void {
    this.setOwn(carryMaps(base, built, this.current));
    this.changes.tell('maps');
  }

  markUnsaved(): void {
    this.looseChanges++;
    this.changes.tell('maps');
  }

  /**
   * Notes the state that is about to be written, and returns what to call once it has been.
   * Edits made in between stay unsaved.
   */
  beginSave(): (written: Archive) => void {
    this.storeMaps();
    const { looseChanges } = this;
    const state = this.history.state;
    // What a shelved map holds is saved, or else given up, with the step that shelved it.
    const shelved = this.history.all.flatMap((step) => step.shelved);
    const maps = [...this.editors, ...shelved].map(([, editor]) => ({
      editor,
      state: editor.document.history.state,
    }));
    return (written) => {
      this.saved = written;
      this.savedState = state;
      this.looseChanges -= looseChanges;
      for (const map of maps) map.editor.savedState = map.state;
      this.changes.tell('maps');
    };
  }

  /** Runs `work`, naming this file and the map in any fault. */
  inMap<T>(entry: MapEntry, work: () => T): T {
    return locating({ file: this.current.name, map: entry.name }, work);
  }

  private makeWay(): void {
    for (const { document } of this.editors.values()) document.makeWay();
  }

  private needEntry(key: string): MapEntry {
    const entry = entryOf(this.current, key);
    if (!entry) throw new InputError('that map is no longer there', { file: this.current.name });
    return entry;
  }

  private store(key: string, editor: MapInEditor): void {
    const entry = this.needEntry(key);
    this.inMap(entry, () => {
      if (editor.document.isEditing) throw new InputError('finish or cancel the edit first');
      if (!editor.isUnstored) return;
      editor.store(this.keepsNodes, (lumps, isOutgrown) => {
        this.setOwn(replaceMap(this.current, entry, lumps));
        if (isOutgrown) this.outgrown.add(key);
      });
      this.changes.tell('maps');
    });
  }

  private dropOutgrownNodes(): void {
    if (this.keepsNodes || this.outgrown.size === 0) return;
    this.setOwn(withoutTrees(this.current, [...this.outgrown]));
    this.outgrown.clear();
    this.changes.tell('maps');
  }

  /** For changes to maps' lumps that their documents already agree with. */
  private setOwn(archive: Archive): void {
    this.current = archive;
    for (const [key, editor] of this.editors) {
      const { name, lumps } = this.needEntry(key);
      editor.document.name = name;
      editor.storedLumps = lumps;
    }
  }

  /** For all other changes. Closes the maps whose lumps they touch, and returns the edited ones. */
  private install(archive: Archive, label: string): KeyedEditor[] {
    const entries = findMaps(archive);
    const outdated = [...this.editors].filter(([key, { storedLumps }]) => {
      const entry = entries.find((each) => each.key === key);
      return !entry || !sameButForName(entry.lumps, storedLumps);
    });
    for (const [key, editor] of outdated) {
      try {
        this.store(key, editor);
      } catch (error) {
        throw new InputError(`"${label}" would lose a map's edits. ${messageOf(error)}`);
      }
    }
    for (const [key] of outdated) this.drop(key);
    this.setOwn(archive);
    return outdated.filter(([, editor]) => editor.hasPast);
  }

  private unshelve(shelved: readonly KeyedEditor[]): void {
    for (const [key, editor] of shelved) {
      const entry = entryOf(this.current, key);
      if (entry && !this.editors.has(key) && editor.isStoredAs(entry))
        this.editors.set(key, editor);
    }
    this.setOwn(this.current);
  }

  private drop(key: string): void {
    if (this.editors.get(key)?.isUnsaved) this.looseChanges++;
    this.editors.delete(key);
  }
}

function weightOf(before: Archive, after: Archive, shelved: readonly KeyedEditor[]): number {
  const [old, fresh] = [new Set(before.lumps), new Set(after.lumps)];
  const changed = [...old, ...fresh].filter((lump) => old.has(lump) !== fresh.has(lump));
  const listBytes = after.lumps.length * BYTES_PER_LISTED_LUMP;
  const linedefs = shelved.reduce((sum, [, { document }]) => sum + document.count('linedef'), 0);
  const heldBytes = listBytes + linedefs * BYTES_PER_OPEN_LINEDEF;
  return changed.reduce((total, lump) => total + lump.size, heldBytes);
}
