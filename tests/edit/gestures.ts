import type { Box, Kind, Point } from '@shared/base/elements';
import { deleteElements } from '@shared/edit/delete';
import { drawLines } from '@shared/edit/draw';
import { rotationAbout, scalingAbout, shiftBy } from '@shared/edit/affine';
import { copyElements } from '@shared/edit/clipboard/copy';
import { pasteClip } from '@shared/edit/clipboard/paste';
import { dissolveElements } from '@shared/edit/dissolve';
import { curveLines, insertVertex } from '@shared/edit/linedefs';
import { along } from '@shared/geometry/measure';
import { linesOf, sectorsBeside } from '@shared/edit/elements';
import { moveElements, transformElements } from '@shared/edit/move';
import type { MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';

/** A mapper with no plan, who works in one square of the map and on one grid. */
export class Monkey {
  readonly box: Box;

  constructor(
    private readonly map: MapDocument,
    private seed: number,
    private readonly corner: Point,
    private readonly grid: number,
    private readonly cells: number,
  ) {
    const size = grid * cells;
    this.box = { minX: corner.x, minY: corner.y, maxX: corner.x + size, maxY: corner.y + size };
    this.seed = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(limit: number) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * limit);
  }

  pick<T>(items: readonly T[]) {
    return items[this.below(items.length)];
  }

  point = (): Point => ({
    x: this.corner.x + this.below(this.cells + 1) * this.grid,
    y: this.corner.y + this.below(this.cells + 1) * this.grid,
  });

  delta(): Point {
    const reach = this.pick([1, Math.ceil(this.cells / 2)]);
    const step = () => (this.below(2 * reach + 1) - reach) * this.grid;
    return { x: step(), y: step() };
  }

  selection(): [Kind, number[]] {
    const kind = this.pick(['vertex', 'linedef', 'sector'] as const);
    const lines = this.map.near('linedef', this.box);
    const sectors = sectorsBeside(this.map, lines);
    const ids = { vertex: this.map.near('vertex', this.box), linedef: lines, sector: sectors }[
      kind
    ];
    const count = ids.length === 0 ? 0 : this.pick([1, 1, 2, 4]);
    return [kind, Array.from({ length: count }, () => this.pick(ids))];
  }

  turn() {
    const centre = this.point();
    return this.pick([
      rotationAbout(centre, 90),
      rotationAbout(centre, 33),
      scalingAbout(centre, -1, 1),
      scalingAbout(centre, 0.5, 1.5),
    ]);
  }

  stroke() {
    const points = Array.from({ length: 2 + this.below(4) }, this.point);
    if (this.below(3) > 0) return { points, close: this.below(3) > 0 };
    const [a, b] = points;
    return { points: [a, { x: a.x, y: b.y }, b, { x: b.x, y: a.y }], close: true };
  }

  readonly gestures: Record<string, (edit: Edit) => unknown> = {
    draw: (edit) => {
      const { points, close } = this.stroke();
      drawLines(edit, points, { close });
    },
    drag: (edit) => moveElements(edit, ...this.selection(), this.delta()),
    delete: (edit) => deleteElements(edit, ...this.selection()),
    paste: (edit) => {
      const [kind, ids] = this.selection();
      const clip = copyElements(
        this.map,
        ids.map((id) => ({ kind, id })),
      );
      if (clip) pasteClip(edit, clip, this.below(2) ? shiftBy(this.delta()) : this.turn());
    },
    transform: (edit) => transformElements(edit, ...this.selection(), this.turn()),
    dissolve: (edit) => dissolveElements(edit, ...this.selection()),
    curve: (edit) => {
      const angleDegrees = this.pick([0, 90, -180]);
      curveLines(edit, linesOf(this.map, ...this.selection()).slice(0, 2), {
        pieces: 3,
        angleDegrees,
      });
    },
    insert: (edit) => {
      const ends = this.map.endsOf(this.pick(this.map.near('linedef', this.box)));
      const id = ends && insertVertex(edit, along(...ends, 0.4));
      if (id !== undefined && this.map.linesAtVertex(id).length === 0) edit.remove('vertex', id);
    },
  };

  /** Returns what it did. */
  act() {
    const name = this.pick([
      'draw',
      'draw',
      'draw',
      'drag',
      'drag',
      'paste',
      'undo',
      ...Object.keys(this.gestures),
    ]);
    if (name === 'undo') this.map.undo();
    else this.map.edit(name, this.gestures[name]);
    return name;
  }
}
