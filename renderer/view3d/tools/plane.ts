import { counted } from '@shared/base/elements';
import { slopeThroughPoints } from '@shared/edit/slopes/plane';
import { distance } from '@shared/geometry/measure';
import { planeThrough, steepnessDegrees, withZ, type Point3 } from '@shared/geometry/plane';
import type { Hint } from '../../shell/layout';
import { figure, type Readout } from '../describe';
import type { Marks } from '../marks';
import { HOVER_COLOUR, SELECTION_COLOUR } from '../materials';
import { slopePart } from '../settings';
import { handleAt, paintWires } from './lattice';
import {
  DRAG_PIXELS,
  riseBetween,
  snapped,
  type Gesture,
  type Pointer,
  type Sight,
  type Tool,
} from './tool';

/** Slopes sectors through three points, each put down with a click and raised with a drag. */
export class PlaneTool implements Tool {
  private points: Point3[] = [];
  private hovered: Point3 | undefined;
  /** Where the first point was put, which is what slopes if nothing is selected. */
  private firstSectorId: number | undefined;

  constructor(private readonly sight: Sight) {}

  hints(): Hint[] {
    return [
      { keys: 'Click', does: 'each of three points' },
      { keys: 'Drag', does: 'raise it first' },
      { keys: 'Shift', does: 'no snap' },
      { keys: 'Esc', does: 'start again' },
    ];
  }

  point(pointer: Pointer | undefined): Readout | undefined {
    const point = pointer && this.pointAt(pointer);
    if (JSON.stringify(point) !== JSON.stringify(this.hovered)) this.sight.redraw();
    this.hovered = point;
    return point && this.describe(point);
  }

  press(from: Pointer): Gesture | undefined {
    const start = this.pointAt(from);
    if (!start) return undefined;
    if (this.points.length === 0) this.firstSectorId = this.sight.hitAt(from)?.sectorId;
    let point = start;
    return {
      move: (to) => {
        if (point === start && distance(from, to) <= DRAG_PIXELS) return;
        const { lens } = this.sight;
        this.hovered = point = withZ(
          start,
          snapped(start.z + riseBetween(lens, lens.depthOf(start), from, to), to),
        );
        this.sight.redraw();
      },
      end: () => this.add(point),
      readout: () => this.describe(point),
      paint: (marks) =>
        marks.line(start, point, { colour: HOVER_COLOUR, pixels: 2, isOnTop: true }),
    };
  }

  escape(): boolean {
    return this.points.splice(0).length > 0;
  }

  paint(marks: Marks): void {
    paintWires(marks, this.sight.map.document, slopePart.value);
    const points = [...this.points, ...(this.hovered ? [this.hovered] : [])];
    points.forEach((point, i) => {
      const colour = i < this.points.length ? SELECTION_COLOUR : HOVER_COLOUR;
      marks.line(point, points[(i + 1) % points.length], {
        colour: SELECTION_COLOUR,
        pixels: 2,
        isOnTop: true,
      });
      marks.dot(point, 'dot', { colour, pixels: 13, isOnTop: true });
    });
  }

  private get sectorIds(): number[] {
    const selected = this.sight.map.selection.ids('sector');
    return selected.length > 0 || this.firstSectorId === undefined
      ? selected
      : [this.firstSectorId];
  }

  private add(point: Point3): void {
    if (this.points.push(point) < 3) return;
    const [a, b, c] = this.points.splice(0);
    this.sight.map.document.edit(`Slope ${slopePart.value} through three points`, (edit) =>
      slopeThroughPoints(edit, this.sectorIds, slopePart.value, [a, b, c]),
    );
  }

  private pointAt(pointer: Pointer): Point3 | undefined {
    const point = handleAt(this.sight, pointer, slopePart.value)?.point;
    const hit = point ? undefined : this.sight.hitAt(pointer);
    if (!hit) return point;
    const { x, y, z } = hit.point;
    // On a floor the height is the floor's own, which need not be on the grid.
    const height = hit.target.kind === 'sector' ? Math.round(z) : snapped(z, pointer);
    return { x: snapped(x, pointer), y: snapped(y, pointer), z: height };
  }

  private describe(point: Point3): Readout {
    const [a, b] = this.points;
    const plane = b && planeThrough(a, b, point);
    const facts = [[point.x, point.y, point.z].map(figure).join(', ')];
    if (a) facts.push(`for the ${slopePart.value} of ${counted(this.sectorIds.length, 'sector')}`);
    if (plane) facts.push(`${figure(steepnessDegrees(plane))}°`);
    return { title: `Point ${this.points.length + 1} of 3`, facts };
  }
}
