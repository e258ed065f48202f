import { NONE, type Linedef, type Sidedef, type Vertex } from '@shared/base/elements';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';

export interface Stroke {
  /** x, y, x, y and so on. */
  path: number[];
  front: number;
  back?: number;
  open?: boolean;
}

/** Makes exactly these lines and sides, however broken, which the draw tool never would. */
export function sketch(...strokes: Stroke[]) {
  const vertex: Vertex[] = [];
  const linedef: Linedef[] = [];
  const sidedef: Sidedef[] = [];
  const side = (sector = NONE) => (sector === NONE ? NONE : sidedef.push({ sector }) - 1);
  for (const { path, front, back, open } of strokes) {
    const first = vertex.length;
    const count = path.length / 2;
    for (let i = 0; i < count; i++) vertex.push({ x: path[i * 2], y: path[i * 2 + 1] });
    for (let i = 0; i < count - Number(open ?? false); i++) {
      const [v1, v2] = [first + i, first + ((i + 1) % count)];
      linedef.push({ v1, v2, sidefront: side(front), sideback: side(back) });
    }
  }
  const sector = Array.from({ length: Math.max(...sidedef.map((s) => s.sector)) + 1 }, () => ({}));
  const game = gameFor({ id: 'zdoom', format: 'udmf' });
  return newMap('MAP01', game, { vertex, linedef, sidedef, sector });
}

/** Clockwise, so that its fronts face in. */
export function square(x: number, y: number, size: number) {
  return [x, y, x, y + size, x + size, y + size, x + size, y];
}
