import {
  KINDS,
  NONE,
  perKind,
  SIDE_FIELDS,
  type Fields,
  type Kind,
  type Records,
  type Side,
} from '../base/elements';
import {
  changesOf,
  emptyDiff,
  noteChange,
  noteGlobals,
  sameFields,
  withFields,
  type MapDiff,
} from './diff';
import type { MapDocument } from './document';

/** What a document lets its one open transaction do to it. */
export interface Writer {
  put<K extends Kind>(kind: K, id: number, record: Records[K] | undefined): void;
  putGlobals(globals: Fields): void;
  freeId(kind: Kind): number;
  forgetIdsFrom(kind: Kind, firstId: number): void;
  publish(): void;
  close(step?: { label: string; diff: MapDiff }): void;
}

/**
 * A transaction. Changes take effect on `map` at once, so an operation reads what it has just
 * written; listeners hear of them at `publish`, `commit` or `rollback`.
 *
 * A drag holds one open: on each move it calls `rewind`, applies the whole movement and calls
 * `publish`.
 */
export class Edit {
  private changes = emptyDiff();
  private readonly firstNewId: Record<Kind, number>;
  private isOpen = true;

  constructor(
    readonly map: MapDocument,
    /** Names the undo step; an operation may reword it once it knows what it did. */
    public label: string,
    private readonly writer: Writer,
  ) {
    this.firstNewId = perKind((kind) => map.table(kind).length);
  }

  /** Everything that this transaction has changed so far. */
  get diff(): MapDiff {
    return this.changes;
  }

  add<K extends Kind>(kind: K, record: Records[K]): number {
    const id = this.writer.freeId(kind);
    this.write(kind, id, withFields({} as Records[K], record));
    return id;
  }

  /** Changes the given fields; undefined unsets one. */
  set<K extends Kind>(kind: K, id: number, fields: Partial<Records[K]>): void {
    this.replace(kind, id, withFields(this.map.need(kind, id), fields));
  }

  replace<K extends Kind>(kind: K, id: number, record: Records[K]): void {
    if (sameFields(this.map.need(kind, id), record)) return;
    // Coming back to the old values brings back the old record, so it is saved as untouched.
    const original = changesOf(this.changes, kind).get(id)?.before;
    this.write(kind, id, original && sameFields(original, record) ? original : record);
  }

  /** Removes this record alone. The operations in `edit/` look after what refers to it. */
  remove(kind: Kind, id: number): void {
    if (this.map.get(kind, id)) this.write(kind, id, undefined);
  }

  /** Puts a record, or nothing, at a given id. Only for replaying changes that were made before. */
  restore<K extends Kind>(kind: K, id: number, record: Records[K] | undefined): void {
    this.write(kind, id, record);
  }

  /** Changes one side of one linedef, first giving it its own sidedef if it shares one. */
  setSide(lineId: number, side: Side, fields: Fields): void {
    const line = this.map.need('linedef', lineId);
    const sidedefId = line[SIDE_FIELDS[side]];
    const sidedef = sidedefId === NONE ? undefined : this.map.get('sidedef', sidedefId);
    if (!sidedef) return;
    const changed = withFields(sidedef, fields);
    if (sameFields(sidedef, changed)) return;
    const isShared =
      line.sidefront === line.sideback || this.map.linesOfSidedef(sidedefId).length > 1;
    if (isShared)
      this.set('linedef', lineId, { [SIDE_FIELDS[side]]: this.add('sidedef', changed) });
    else this.replace('sidedef', sidedefId, changed);
  }

  setGlobals(fields: Fields): void {
    this.expectOpen();
    const globals = withFields(this.map.globals, fields);
    if (sameFields(this.map.globals, globals)) return;
    noteGlobals(this.changes, this.map.globals, globals);
    this.writer.putGlobals(globals);
  }

  /** Takes back every change but stays open. */
  rewind(): void {
    this.expectOpen();
    for (const kind of KINDS) {
      for (const [id, { before }] of this.changes[kind]) this.writer.put(kind, id, before);
      this.writer.forgetIdsFrom(kind, this.firstNewId[kind]);
    }
    if (this.changes.globals) this.writer.putGlobals(this.changes.globals.before);
    this.changes = emptyDiff();
  }

  /** Lets the views follow before the transaction ends. */
  publish(): void {
    this.writer.publish();
  }

  /** Ends the transaction as one undo step, or as none if nothing changed. */
  commit(): void {
    this.expectOpen();
    this.isOpen = false;
    this.writer.close({ label: this.label, diff: this.changes });
  }

  /** Does nothing once the transaction has ended, so it is safe in a `finally`. */
  rollback(): void {
    if (!this.isOpen) return;
    this.rewind();
    this.isOpen = false;
    this.writer.close();
  }

  private write<K extends Kind>(kind: K, id: number, after: Records[K] | undefined): void {
    this.expectOpen();
    noteChange(this.changes, kind, id, { before: this.map.get(kind, id), after });
    this.writer.put(kind, id, after);
  }

  private expectOpen(): void {
    if (!this.isOpen) throw new Error(`The transaction "${this.label}" has ended`);
  }
}
