import { counted, type Point } from '@shared/base/elements';
import { drawLines, segmentsOf } from '@shared/edit/draw';
import { curvePoints } from '@shared/edit/shapes';
import { samePoint } from '@shared/geometry/predicates';
import { notify } from '../../ui/notices';
import type { Editor } from '../editor';
import {
  paintAim,
  paintCorners,
  paintLengthAndAngle,
  paintLengths,
  STROKE_INK,
  tickOf,
} from '../paint/measures';
import type { Painter, Segment } from '../painter';
import { settings } from '../settings';
import type { Snapped } from '../snap';
import {
  snapHints,
  type Button,
  type Hints,
  type Pointer,
  type Tool,
  type ToolOption,
} from './tool';

export const KEEP_DRAWING: ToolOption = {
  kind: 'flag',
  label: 'Keep drawing',
  value: settings.keepsDrawing,
};

const CURVE_OPTIONS: ToolOption[] = [
  { kind: 'number', label: 'Line length', value: settings.curveLineLength, step: 8 },
  KEEP_DRAWING,
];

/** Draws a stroke point by point, straight or as a curve through the points. */
export class DrawTool implements Tool {
  readonly cursor = 'crosshair';
  readonly options;
  private points: Point[] = [];
  private aim: Snapped | undefined;

  constructor(
    private readonly editor: Editor,
    readonly title: 'Lines' | 'Curve',
  ) {
    this.options = title === 'Curve' ? CURVE_OPTIONS : [KEEP_DRAWING];
  }

  hints(): Hints {
    if (this.points.length === 0) return [['Click', 'start'], ...snapHints()];
    return [
      ['Click', this.closesAt(this.aim?.point) ? 'close' : 'add point'],
      ['Right click', 'finish'],
      ['Backspace', 'take back'],
      ...snapHints('lock angle'),
    ];
  }

  hover(pointer: Pointer | undefined): void {
    this.aim = pointer && this.aimAt(pointer);
  }

  click(pointer: Pointer, button: Button): void {
    if (button === 'right') this.accept();
    if (button !== 'left') return;
    const { point } = this.aimAt(pointer);
    const last = this.points.at(-1);
    if (this.closesAt(point)) this.finish(true);
    else if (!last || !samePoint(last, point)) this.points.push(point);
  }

  doubleClick(): void {
    if (this.points.length > 1) this.finish(false);
  }

  canTakeBack(): boolean {
    return this.points.length > 0;
  }

  hasStroke(): boolean {
    return this.points.length > 1;
  }

  takeBack(): void {
    this.points.pop();
  }

  accept(): void {
    if (this.points.length > 1) this.finish(false);
    else this.editor.putToolDown();
  }

  paint(painter: Painter): void {
    const { points, aim } = this;
    const last = points.at(-1);
    const closes = this.closesAt(aim?.point);
    const isLive = aim && last && !samePoint(last, aim.point);
    const corners = this.cornersThrough(
      isLive && !closes ? [...points, aim.point] : points,
      closes,
    );
    const lines = segmentsOf(corners, closes).map(({ from, to }): Segment => [from, to]);
    if (closes) painter.fill([corners], { ...STROKE_INK, alpha: 0.12 });
    painter.lines(
      [...lines, ...lines.map((line) => tickOf(line, 5 / painter.viewport.scale))],
      STROKE_INK,
    );
    paintCorners(painter, corners);
    if (this.title === 'Lines') paintLengths(painter, isLive ? lines.slice(0, -1) : lines);
    if (isLive) paintLengthAndAngle(painter, [last, aim.point]);
    if (aim) paintAim(painter, aim);
  }

  private aimAt(pointer: Pointer): Snapped {
    return this.editor.snap(pointer, { from: this.points.at(-1), drawn: this.points });
  }

  private closesAt(point: Point | undefined): boolean {
    return point !== undefined && this.points.length > 2 && samePoint(point, this.points[0]);
  }

  private cornersThrough(points: readonly Point[], close: boolean): readonly Point[] {
    return this.title === 'Curve'
      ? curvePoints(points, settings.curveLineLength.value, close)
      : points;
  }

  private finish(close: boolean): void {
    const count = this.editor.map.edit('Draw', (edit) => {
      const draw = (closed: boolean): number => {
        edit.rewind();
        const corners = this.cornersThrough(this.points, closed);
        return drawLines(edit, corners, { close: closed }).linedefs.length;
      };
      // An open stroke that meets no wall would come to nothing, so it is taken as an outline.
      const drawn = draw(close) || (close ? 0 : draw(true));
      if (drawn === 0) edit.rewind();
      edit.label = `Draw ${counted(drawn, 'linedef')}`;
      return drawn;
    });
    if (count === 0)
      return notify(
        'Nothing is enclosed yet. Close the outline or end it on a wall; Esc drops it.',
      );
    this.points = [];
    if (!settings.keepsDrawing.value) this.editor.putToolDown();
  }
}
