import type { Point } from '@shared/base/elements';
import { drawLines, drawSegments, segmentsOf, type Segment } from '@shared/edit/draw';
import { ellipsePoints, gridSegments, rectanglePoints } from '@shared/edit/shapes';
import type { Edit } from '@shared/map/edit';
import type { Editor } from '../editor';
import { paintAim, paintLengths, STROKE_INK } from '../paint/measures';
import type { Painter } from '../painter';
import { settings } from '../settings';
import type { Snapped } from '../snap';
import { KEEP_DRAWING } from './draw';
import {
  snapHints,
  type Button,
  type Gesture,
  type Hints,
  type Pointer,
  type Tool,
  type ToolOption,
} from './tool';

/** Something drawn between two opposite corners. */
interface Shape {
  readonly options: readonly ToolOption[];
  segments(a: Point, b: Point): Segment[];
  draw(edit: Edit, a: Point, b: Point): void;
}

function outlined(options: readonly ToolOption[], points: (a: Point, b: Point) => Point[]): Shape {
  return {
    options,
    segments: (a, b) => segmentsOf(points(a, b), true),
    draw: (edit, a, b) => drawLines(edit, points(a, b), { close: true }),
  };
}

function cellSegments(a: Point, b: Point): Segment[] {
  return gridSegments(a, b, {
    columns: settings.gridColumns.value,
    rows: settings.gridRows.value,
    cells: settings.gridHasTriangles.value ? 'triangles' : 'squares',
  });
}

const SHAPES = {
  Rectangle: outlined([], rectanglePoints),
  Ellipse: outlined([{ kind: 'number', label: 'Sides', value: settings.ellipseSides }], (a, b) =>
    ellipsePoints(a, b, settings.ellipseSides.value),
  ),
  Grid: {
    options: [
      { kind: 'number', label: 'Columns', value: settings.gridColumns },
      { kind: 'number', label: 'Rows', value: settings.gridRows },
      { kind: 'flag', label: 'Triangles', value: settings.gridHasTriangles },
    ],
    segments: cellSegments,
    draw: (edit, a, b) => drawSegments(edit, cellSegments(a, b), rectanglePoints(a, b)),
  },
} satisfies Record<string, Shape>;

type ShapeName = keyof typeof SHAPES;

/** Takes two clicks, or one drag. */
export class ShapeTool implements Tool {
  readonly cursor = 'crosshair';
  readonly options;
  private first: Point | undefined;
  private aim: Snapped | undefined;

  constructor(
    private readonly editor: Editor,
    readonly title: ShapeName,
  ) {
    this.options = [...SHAPES[title].options, KEEP_DRAWING];
  }

  hints(): Hints {
    if (!this.first) return [['Click or drag', 'first corner'], ...snapHints()];
    return [['Click', 'opposite corner'], ...snapHints('square')];
  }

  hover(pointer: Pointer | undefined): void {
    this.aim = pointer && this.aimAt(pointer);
  }

  click(pointer: Pointer, button: Button): void {
    if (button === 'right') this.editor.putToolDown();
    if (button !== 'left') return;
    const { point } = this.aimAt(pointer);
    if (this.first) this.finish(this.first, point);
    else this.first = point;
  }

  drag(start: Pointer, button: Button): Gesture | undefined {
    if (button !== 'left' || this.first) return undefined;
    this.click(start, button);
    return {
      move: (pointer) => this.hover(pointer),
      end: (pointer) => this.click(pointer, button),
      cancel: () => this.takeBack(),
    };
  }

  accept(): void {
    if (!this.first) this.editor.putToolDown();
    else if (this.aim) this.finish(this.first, this.aim.point);
  }

  canTakeBack(): boolean {
    return this.first !== undefined;
  }

  takeBack(): void {
    this.first = undefined;
  }

  paint(painter: Painter): void {
    const { first, aim } = this;
    if (first && aim) {
      const frame = rectanglePoints(first, aim.point);
      const segments = SHAPES[this.title].segments(first, aim.point);
      painter.fill([frame], { ...STROKE_INK, alpha: 0.08 });
      painter.lines(
        segments.map(({ from, to }) => [from, to]),
        STROKE_INK,
      );
      paintLengths(painter, [
        [frame[0], frame[1]],
        [frame[1], frame[2]],
      ]);
    }
    if (first) paintAim(painter, { point: first });
    if (aim) paintAim(painter, aim);
  }

  private aimAt(pointer: Pointer): Snapped {
    const { first } = this;
    const aim = this.editor.snap(pointer);
    if (!first || !pointer.isConstrained) return aim;
    const [dx, dy] = [aim.point.x - first.x, aim.point.y - first.y];
    const side = Math.max(Math.abs(dx), Math.abs(dy));
    return { point: { x: first.x + side * Math.sign(dx), y: first.y + side * Math.sign(dy) } };
  }

  /** Corners in a line make no shape, so the tool waits for a better one. */
  private finish(a: Point, b: Point): void {
    if (a.x === b.x || a.y === b.y) return;
    const label = `Draw ${this.title.toLowerCase()}`;
    this.editor.map.edit(label, (edit) => SHAPES[this.title].draw(edit, a, b));
    this.first = undefined;
    if (!settings.keepsDrawing.value) this.editor.putToolDown();
  }
}
