import { NONE, type Linedef, type Sector, type Sidedef } from '@shared/base/elements';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';

const OPEN_DOOR = 103;
const EXIT = 11;

/** A corridor of rooms and doors. Each room's switch opens the next door, and the last is the exit. */
export function switchChain(switches: number) {
  const sectorCount = 2 * switches + 1;
  const vertex = Array.from({ length: 2 * (sectorCount + 1) }, (_, i) => ({
    x: 128 * (i >> 1),
    y: 128 * (i % 2),
  }));
  const linedef: Linedef[] = [];
  const sidedef: Sidedef[] = [];
  const sector: Sector[] = [];
  const sideOf = (id: number) => (id === NONE ? NONE : sidedef.push({ sector: id }) - 1);
  const addLine = (v1: number, v2: number, front: number, back = NONE, fields = {}) =>
    linedef.push({ v1, v2, sidefront: sideOf(front), sideback: sideOf(back), ...fields });
  for (let id = 0; id < sectorCount; id++) {
    const isDoor = id % 2 === 1;
    const special = id === sectorCount - 1 ? EXIT : OPEN_DOOR;
    sector.push({ heightfloor: 0, heightceiling: isDoor ? 0 : 128, id: isDoor ? id : 0 });
    addLine(2 * id, 2 * id + 1, id, id - 1);
    addLine(2 * id + 1, 2 * id + 3, id, NONE, isDoor ? {} : { special, id: id + 1 });
    addLine(2 * id + 2, 2 * id, id);
  }
  addLine(2 * sectorCount + 1, 2 * sectorCount, sectorCount - 1);
  const thing = [{ type: 1, x: 64, y: 64 }];
  const game = gameFor({ id: 'doom2', format: 'doom' });
  return newMap('MAP01', game, { vertex, linedef, sidedef, sector, thing });
}
