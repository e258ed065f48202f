import { KINDS, type Fields, type Kind, type Records } from '../base/elements';
import type { MapDocument } from './document';

/** All that sets a map apart from the lumps that it was read from, as plain data. Ids survive. */
export interface MapEdits {
  readonly globals: Fields;
  readonly changes: readonly (readonly [Kind, number, Fields | null])[];
}

/** A drag or a preview that is under way is left out. */
export function editsOf(map: MapDocument): MapEdits {
  const changes: [Kind, number, Fields | null][] = [];
  for (const kind of KINDS) {
    const [table, origin] = [map.table(kind), map.origin.contents[kind]];
    for (const id of [...map.touchedIds[kind]].sort((a, b) => a - b)) {
      const pending = map.uncommitted?.[kind].get(id);
      const record = pending ? pending.before : table[id];
      if (record !== origin[id]) changes.push([kind, id, record ?? null]);
    }
  }
  return { globals: map.uncommitted?.globals?.before ?? map.globals, changes };
}

/** Makes a map that was read from the same lumps into a twin of the edited one, in one step. */
export function replayEdits(map: MapDocument, { globals, changes }: MapEdits, label: string): void {
  map.edit(label, (edit) => {
    for (const [kind, id, record] of changes) {
      edit.restore(kind, id, (record ?? undefined) as Records[Kind] | undefined);
    }
    const unset = Object.fromEntries(Object.keys(map.globals).map((name) => [name, undefined]));
    edit.setGlobals({ ...unset, ...globals });
  });
}
