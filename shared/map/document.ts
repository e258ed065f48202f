import type { NamedBytes } from '../base/bytes';
import { KINDS, perKind, type Fields, type Kind, type Records } from '../base/elements';
import { InputError } from '../base/errors';
import { History, type Step } from '../base/history';
import { Listeners } from '../base/listeners';
import type { Game } from '../games/game';
import { diffSize, emptyDiff, noteChange, noteGlobals, type MapDiff } from './diff';
import { Edit } from './edit';
import { MapStore, type MapContents } from './store';

export interface MapStep extends Step {
  readonly diff: MapDiff;
}

/** What a map was read from. Its codec compares against this to leave untouched parts alone. */
export interface MapOrigin {
  readonly contents: MapContents;
  /** The lumps after the marker, in order; none for a new map. */
  readonly lumps: readonly NamedBytes[];
}

const BYTES_PER_CHANGE = 400;

/** A map that can be edited: every change is a transaction, and every transaction can be undone. */
export class MapDocument extends MapStore {
  readonly history = new History<MapStep>();
  /** Told of all that changed since it was last told: after a commit, an undo or a drag's step. */
  readonly changes = new Listeners<MapDiff>();
  /** Told when the open transaction is in the way. Whoever holds it may end it. */
  readonly interruptions = new Listeners();
  /** Every id that has ever been written to, whether or not it is now as it was read. */
  readonly touchedIds = perKind(() => new Set<number>());
  private unpublished = emptyDiff();
  private readonly followers: { kinds: readonly Kind[]; unseen: MapDiff }[] = [];
  private openEdit: Edit | undefined;

  constructor(
    /** Follows the map's name in its archive. */
    public name: string,
    game: Game,
    readonly origin: MapOrigin,
  ) {
    super(game, origin.contents);
  }

  /** Whether a gesture is under way, during which nothing else may edit, undo or save. */
  get isEditing(): boolean {
    return this.openEdit !== undefined;
  }

  /** What the open transaction has changed so far. */
  get uncommitted(): MapDiff | undefined {
    return this.openEdit?.diff;
  }

  makeWay(): void {
    if (this.openEdit) this.interruptions.tell();
  }

  /** Runs `work` as one undo step. If it throws, the map is as it was. */
  edit<T>(label: string, work: (edit: Edit) => T): T {
    const edit = this.begin(label);
    try {
      const result = work(edit);
      edit.commit();
      return result;
    } finally {
      edit.rollback();
    }
  }

  /** Opens a transaction that outlives this call. The caller must commit it or roll it back. */
  begin(label: string): Edit {
    this.expectIdle();
    this.openEdit = new Edit(this, label, {
      put: (kind, id, record) => this.put(kind, id, record),
      putGlobals: (globals) => this.putGlobals(globals),
      freeId: (kind) => this.freeId(kind),
      forgetIdsFrom: (kind, firstId) => this.forgetIdsFrom(kind, firstId),
      publish: () => {
        if (diffSize(this.unpublished) > 0) this.publish();
      },
      close: (step) => {
        this.openEdit = undefined;
        const size = step ? diffSize(step.diff) : 0;
        if (step && size > 0) this.history.record({ ...step, weight: size * BYTES_PER_CHANGE });
        this.publish();
      },
    });
    return this.openEdit;
  }

  /**
   * For a cache that lives as long as the map and must be right even in the middle of a
   * transaction. Each call of the result gives the elements of these kinds that changed since
   * the call before.
   */
  follow(kinds: readonly Kind[] = KINDS): () => MapDiff {
    const follower = { kinds, unseen: emptyDiff() };
    this.followers.push(follower);
    return () => {
      const diff = follower.unseen;
      follower.unseen = emptyDiff();
      return diff;
    };
  }

  undo(): void {
    this.travelTo(this.history.position - 1);
  }

  redo(): void {
    this.travelTo(this.history.position + 1);
  }

  /** Undoes or redoes until `position` steps of the history are in effect. */
  travelTo(position: number): void {
    this.expectIdle();
    while (this.history.position !== position) {
      const isBack = position < this.history.position;
      const step = isBack ? this.history.stepBack() : this.history.stepForward();
      if (!step) break;
      this.install(step.diff, isBack ? 'before' : 'after');
    }
    this.publish();
  }

  protected override put<K extends Kind>(kind: K, id: number, after: Records[K] | undefined): void {
    const change = { before: this.get(kind, id), after };
    if (!this.changes.isEmpty) noteChange(this.unpublished, kind, id, change);
    for (const { kinds, unseen } of this.followers)
      if (kinds.includes(kind)) noteChange(unseen, kind, id, change);
    this.touchedIds[kind].add(id);
    super.put(kind, id, after);
  }

  private putGlobals(globals: Fields): void {
    noteGlobals(this.unpublished, this.currentGlobals, globals);
    this.currentGlobals = globals;
    this.revision++;
  }

  private install(diff: MapDiff, state: 'before' | 'after'): void {
    for (const kind of KINDS) {
      for (const [id, change] of diff[kind]) this.put(kind, id, change[state]);
    }
    if (diff.globals) this.putGlobals(diff.globals[state]);
  }

  /** The diff may be empty, as when a drag is dropped where it was last shown. */
  private publish(): void {
    const diff = this.unpublished;
    this.unpublished = emptyDiff();
    this.changes.tell(diff);
  }

  private expectIdle(): void {
    this.makeWay();
    if (this.openEdit) throw new InputError(`finish or cancel "${this.openEdit.label}" first`);
  }
}

/** A map that no file holds yet. Without `contents` it is blank. */
export function newMap(name: string, game: Game, contents: Partial<MapContents> = {}): MapDocument {
  const globals = game.format === 'udmf' ? { namespace: game.namespace } : {};
  const blank = { vertex: [], linedef: [], sidedef: [], sector: [], thing: [], globals };
  return new MapDocument(name, game, { contents: { ...blank, ...contents }, lumps: [] });
}
