/** Strokes on a scrap of map. Code that has not run yet takes several times as long as it will. */
import type { Point } from '../base/elements';
import type { Game } from '../games/game';
import { newMap } from '../map/document';
import { drawLines, type Drawn } from './draw';
import { rectanglePoints } from './shapes';
import { triangulateForSlopes } from './slopes/triangulate';
import { readsVertexHeights, setVertexHeights } from './slopes/vertexHeights';

const STROKES = 40;

function squareAt(x: number, y: number, side: number): Point[] {
  return rectanglePoints({ x, y }, { x: x + side, y: y + side });
}

/** Pauses after each stroke. */
export function* rehearseDrawing(game: Game): Generator<Drawn> {
  const map = newMap('SCRAP', game);
  const draw = (corners: Point[]): Drawn =>
    map.edit('Draw', (edit) => drawLines(edit, corners, { close: true }));
  for (let room = 0; room < 9; room++) {
    yield draw(squareAt((room % 3) * 128, Math.floor(room / 3) * 128, 128));
  }
  if (readsVertexHeights(game)) {
    map.edit('Sculpt', (edit) => {
      triangulateForSlopes(edit, map.ids('sector').slice(3));
      setVertexHeights(edit, 'floor', new Map(map.ids('vertex').map((id) => [id, (id * 7) % 16])));
    });
  }
  for (let stroke = 0; stroke < STROKES; stroke++) {
    yield draw([
      { x: 40 + stroke, y: 50 },
      { x: 70, y: 330 },
      { x: 400, y: 300 - stroke },
      { x: 310, y: 20 },
    ]);
    map.undo();
  }
}
