/** Maps written down line by line, so that they can hold what no drawing tool would allow. */
import { NONE, type Linedef, type MapFormat, type Thing } from '@shared/base/elements';
import { packMap } from '@shared/formats/codec';
import type { GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import type { XY } from '../support/maps';

export type Wall = readonly [from: XY, to: XY, front: number, back?: number];

export const DOOM: GameKey = { id: 'doom2', format: 'doom' };
export const UDMF: GameKey = { id: 'zdoom', format: 'udmf' };
export const consoleKey = (format: MapFormat): GameKey => ({
  id: format === 'doom64' ? format : 'psx',
  format,
});

/** Clockwise corners give a room; anticlockwise ones, a pillar. */
export function loop(corners: readonly XY[], front: number, back?: number): Wall[] {
  return corners.map((corner, i) => [corner, corners[(i + 1) % corners.length], front, back]);
}

export function mapOf(walls: readonly Wall[], key = DOOM, thing: Thing[] = []) {
  const vertexIds = new Map<string, number>();
  const vertex: { x: number; y: number }[] = [];
  const vertexAt = ([x, y]: XY) => {
    if (!vertexIds.has(`${x} ${y}`)) vertexIds.set(`${x} ${y}`, vertex.push({ x, y }) - 1);
    return vertexIds.get(`${x} ${y}`)!;
  };
  // Sidedef n faces sector n.
  const linedef = walls.map(([from, to, front, back = NONE]): Linedef => ({
    v1: vertexAt(from),
    v2: vertexAt(to),
    sidefront: front,
    sideback: back,
  }));
  const count =
    1 + walls.reduce((most, [, , front, back = NONE]) => Math.max(most, front, back), 0);
  const sidedef = Array.from({ length: count }, (_, sector) => ({ sector }));
  const sector = sidedef.map(() => ({ heightfloor: 0, heightceiling: 128 }));
  return packMap(newMap('MAP01', gameFor(key), { vertex, linedef, sidedef, sector, thing }));
}

export function randomFrom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 1 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * A sound map: a grid of jittered cells, each solid or a sector of its own. A step of 1 gives whole
 * coordinates. `centres` holds a point well inside each sector.
 */
export function caves(seed: number, { size = 7, solid = 0.3, jitter = 40, step = 1 } = {}) {
  const random = randomFrom(seed);
  const place = (cell: number) =>
    Math.round((cell * 128 + (random() - 0.5) * jitter) / step) * step;
  const grid = Array.from({ length: size + 1 }, (_, x) =>
    Array.from({ length: size + 1 }, (_, y): XY => [place(x), place(y)]),
  );
  const centres: XY[] = [];
  const sectors = Array.from({ length: size }, (_, x) =>
    Array.from({ length: size }, (_, y) =>
      x + y > 0 && random() < solid ? NONE : centres.push([x * 128 + 64, y * 128 + 64]) - 1,
    ),
  );
  const walls: Wall[] = [];
  const divide = (from: XY, to: XY, right = NONE, left = NONE) => {
    if (right !== NONE) walls.push([from, to, right, left]);
    else if (left !== NONE) walls.push([to, from, left]);
  };
  for (let x = 0; x <= size; x++) {
    for (let y = 0; y <= size; y++) {
      if (y < size) divide(grid[x][y], grid[x][y + 1], sectors[x]?.[y], sectors[x - 1]?.[y]);
      if (x < size) divide(grid[x][y], grid[x + 1][y], sectors[x][y - 1], sectors[x][y]);
    }
  }
  return { walls, centres };
}

/** Lines thrown down anyhow on a coarse grid: they cross, overlap, dangle and have no length. */
export function scribble(seed: number): Wall[] {
  const random = randomFrom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const spacing = [1, 7, 64, 5000][seed % 4];
  const point = (): XY => [(below(12) - 6) * spacing, (below(12) - 6) * spacing];
  return Array.from({ length: 2 + below(40) }, () => [point(), point(), below(4), below(5) - 1]);
}

/** Walls that were in line end up only nearly so, as after an editor has turned them. */
export function turned(walls: readonly Wall[], radians: number, decimals: number): Wall[] {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const round = (value: number) => Number(value.toFixed(decimals));
  const turn = ([x, y]: XY): XY => [round(x * cos - y * sin), round(x * sin + y * cos)];
  return walls.map(([from, to, front, back]) => [turn(from), turn(to), front, back]);
}
