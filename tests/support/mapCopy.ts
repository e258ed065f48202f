import { KINDS } from '@shared/base/elements';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import type { App } from './launch';

/** A copy of the map in the window's front tab, with the same ids, to ask questions of. */
export async function copyOfMap(app: App) {
  const { key, tables } = await app.inMap(
    ({ document }, kinds) => ({
      key: document.game.key,
      tables: kinds.map((kind) => [kind, Array.from(document.table(kind))] as const),
    }),
    KINDS,
  );
  const filled = tables.map(([kind, table]) => [kind, table.map((record) => record ?? {})]);
  const map = newMap('MAP01', gameFor(key), Object.fromEntries(filled));
  map.edit('Leave the gaps', (edit) => {
    for (const [kind, table] of tables)
      table.forEach((record, id) => record ?? edit.remove(kind, id));
  });
  return map;
}
