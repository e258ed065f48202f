/** A map's way to a script that runs elsewhere, and the way back for what the script changed. */
import { KINDS, perKind, type Fields, type Kind, type Records } from '../../base/elements';
import { InputError } from '../../base/errors';
import { MAX_ELEMENTS } from '../../base/limits';
import type { GameKey } from '../../games/game';
import { gameFor } from '../../games/games';
import { newMap, type MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { isFieldValue } from './arguments';

type Slots = Record<Kind, readonly (Fields | null | undefined)[]>;

/** As text, which crosses to a worker several times faster than objects do. Ids are kept. */
export function snapshotOf(map: MapDocument): string {
  const slots: Slots = perKind((kind) => map.table(kind));
  return JSON.stringify({ name: map.name, game: map.game.key, slots });
}

export function mapFromSnapshot(snapshot: string): MapDocument {
  const { name, game, slots }: { name: string; game: GameKey; slots: Slots } = JSON.parse(snapshot);
  const map = newMap(
    name,
    gameFor(game),
    perKind((kind) => slots[kind].map((each) => each ?? {})) as object,
  );
  map.edit('Leave gaps', (edit) => {
    for (const kind of KINDS) slots[kind].forEach((record, id) => record ?? edit.remove(kind, id));
  });
  return map;
}

/** The changes of the steps from `position` on, as [kind, id, record or null]. */
export function changesSince(map: MapDocument, position: number): string {
  const changes = map.history.all
    .slice(position)
    .flatMap(({ diff }) =>
      KINDS.flatMap((kind) => [...diff[kind]].map(([id, { after }]) => [kind, id, after ?? null])),
    );
  return JSON.stringify(changes);
}

/** The script shares a worker with the code that reports its changes, so they are not trusted. */
export function applyChanges(edit: Edit, changes: string): void {
  for (const [kind, id, record] of JSON.parse(changes) as [Kind, number, Records[Kind] | null][]) {
    const isPlaced = KINDS.includes(kind) && Number.isInteger(id) && id >= 0 && id < MAX_ELEMENTS;
    const isFlat = typeof record === 'object' && Object.values(record ?? {}).every(isFieldValue);
    if (!isPlaced || !isFlat) throw new InputError('the script sent back something that is no map');
    edit.restore(kind, id, record ?? undefined);
  }
}
