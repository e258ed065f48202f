import { KINDS, perKind, type Fields, type Kind, type Records } from '../base/elements';

/** `before` is undefined for an element that was added, `after` for one that was removed. */
export interface Change<R> {
  readonly before: R | undefined;
  readonly after: R | undefined;
}

/** What an edit did, by element id. Views, indexes and undo all work from this. */
export type MapDiff = { readonly [K in Kind]: Map<number, Change<Records[K]>> } & {
  globals?: { readonly before: Fields; readonly after: Fields };
};

export function emptyDiff(): MapDiff {
  return perKind(() => new Map());
}

export function changesOf<K extends Kind>(diff: MapDiff, kind: K): Map<number, Change<Records[K]>> {
  return diff[kind] as Map<number, Change<Records[K]>>;
}

export function diffSize(diff: MapDiff): number {
  return KINDS.reduce((total, kind) => total + diff[kind].size, diff.globals ? 1 : 0);
}

/** Folds a further change into a diff. One that restores the earlier record leaves no entry. */
export function noteChange<K extends Kind>(
  diff: MapDiff,
  kind: K,
  id: number,
  change: Change<Records[K]>,
): void {
  const changes = changesOf(diff, kind);
  const earlier = changes.get(id);
  const folded = earlier ? { before: earlier.before, after: change.after } : change;
  if (folded.before === folded.after) changes.delete(id);
  else changes.set(id, folded);
}

export function noteGlobals(diff: MapDiff, before: Fields, after: Fields): void {
  const first = diff.globals?.before ?? before;
  diff.globals = first === after ? undefined : { before: first, after };
}

export function sameFields(a: Fields, b: Fields): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  return Object.keys(a).length === Object.keys(b).length;
}

/** A copy with `changes` applied; a change to undefined unsets the field. */
export function withFields<R extends Fields>(record: R, changes: Fields): R {
  const merged: Record<string, Fields[string]> = {};
  for (const name in record) {
    if (changes[name] !== undefined || !Object.hasOwn(changes, name)) merged[name] = record[name];
  }
  for (const name in changes) if (changes[name] !== undefined) merged[name] = changes[name];
  return merged as R;
}
