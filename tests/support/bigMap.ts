import { NONE, type Linedef, type Sector, type Sidedef, type Thing } from '@shared/base/elements';
import type { GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import { wadOfMap } from './maps';

const CELL = 128;
const JITTER = 24;
const WALLS = ['STARTAN2', 'BROWN96', 'GRAY1', 'STONE2'];
const FLATS = ['FLOOR4_8', 'FLAT5_4', 'RROCK19', 'GRASS1'];
const EVERY_SKILL = { skill1: true, skill2: true, skill3: true, skill4: true, skill5: true };

/** A fixed scatter of 0..range-1, so that a map of one size is always the same. */
function noise(index: number, range: number) {
  const mixed = Math.imul(index + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % range;
}

/**
 * A sound, playable square of jittered triangles, each a sector, with about `linedefs` linedefs.
 * In UDMF every vertex has a `zfloor`. A binary format holds up to about 32,000 linedefs of it.
 */
export function bigMap(linedefs: number, key: GameKey = { id: 'zdoom', format: 'udmf' }) {
  const cells = Math.max(1, Math.round((Math.sqrt(1 + 3 * linedefs) - 1) / 3));
  const row = cells + 1;
  const vertex = Array.from({ length: row * row }, (_, i) => {
    const [column, line] = [i % row, Math.floor(i / row)];
    const place = (step: number, salt: number) =>
      (step - (cells >> 1)) * CELL + noise(2 * i + salt, 2 * JITTER) - JITTER;
    const point = { x: place(column, 0), y: place(line, 1) };
    const zfloor = Math.round(48 * Math.sin(column / 3) * Math.cos(line / 4)) + noise(i, 8);
    return key.format === 'udmf' ? { ...point, zfloor } : point;
  });

  const linedef: Linedef[] = [];
  const sidedef: Sidedef[] = [];
  const sector: Sector[] = [];
  const openLines = new Map<number, number>();
  const addSide = (from: number, to: number) => {
    const id = sidedef.length;
    const texture = WALLS[noise(id, WALLS.length)];
    const side = { sector: sector.length, offsetx: noise(id, 127) + 1 };
    const lineId = openLines.get(to * vertex.length + from);
    if (lineId === undefined) {
      openLines.set(from * vertex.length + to, linedef.length);
      linedef.push({ v1: from, v2: to, sidefront: id, sideback: NONE, blocking: true });
      sidedef.push({ ...side, texturemiddle: texture });
      return;
    }
    const { blocking, ...line } = linedef[lineId];
    const { texturemiddle, ...front } = sidedef[line.sidefront];
    const steps = { texturetop: texture, texturebottom: texture };
    linedef[lineId] = { ...line, sideback: id, twosided: true };
    sidedef[line.sidefront] = { ...front, ...steps };
    sidedef.push({ ...side, ...steps });
  };
  const addTriangle = (...clockwise: number[]) => {
    clockwise.forEach((corner, i) => addSide(corner, clockwise[(i + 1) % 3]));
    sector.push({
      heightfloor: 8 * noise(sector.length, 3),
      heightceiling: 256,
      texturefloor: FLATS[noise(sector.length, FLATS.length)],
      textureceiling: 'CEIL3_5',
      lightlevel: 160 + 16 * noise(sector.length, 4),
    });
  };

  const thing: Thing[] = [];
  for (let cell = 0; cell < cells * cells; cell++) {
    const corner = cell + Math.floor(cell / cells);
    addTriangle(corner, corner + row, corner + row + 1);
    addTriangle(corner, corner + row + 1, corner + 1);
    if (cell % 16 !== 0) continue;
    const { x, y } = vertex[corner];
    const modes = { ...EVERY_SKILL, single: true, coop: true, dm: true };
    thing.push({ x: x + 80, y: y + 56, angle: 45, type: cell === 0 ? 1 : 2014, ...modes });
  }
  return newMap('MAP01', gameFor(key), { vertex, linedef, sidedef, sector, thing });
}

/** The bytes of a PWAD that holds `bigMap`, without nodes. */
export const bigMapWad = (linedefs: number, key?: GameKey) => wadOfMap(bigMap(linedefs, key));
