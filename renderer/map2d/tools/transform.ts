import {
  TrianglesCenterlineDashedVertical,
  TrianglesCenterlineDashedHorizontal,
} from '@lucide/vue';
import type { Box, Point } from '@shared/base/elements';
import { applied } from '@shared/edit/affine';
import { bearingDegrees, distance, radians } from '@shared/geometry/measure';
import { boxAround, boxOfPoints, centreOf, cornersOf } from '@shared/map/boxes';
import type { Edit } from '@shared/map/edit';
import { computed, shallowRef } from 'vue';
import { hintFor } from '../../commands/held';
import { notify } from '../../ui/notices';
import type { Editor } from '../editor';
import { HELD_KEYS } from '../heldKeys';
import { paintLengths, STROKE_INK } from '../paint/measures';
import type { Painter } from '../painter';
import { settings } from '../settings';
import { closestOf, LOCKED_STEP_DEGREES } from '../snap';
import type { Cargo, Placed } from './cargo';
import { affineOf, handlePlace, handlesOf, stretched, unturned, type Pose } from './frame';
import { draggedTo } from './moveGesture';
import type { Button, Gesture, Hints, Pointer, Tool, ToolOption } from './tool';

const KNOB_PIXELS = 28;
const HANDLE_PIXELS = 3.5;

type Part = Point | 'knob' | 'inside' | 'outside';

/** Moves, turns, scales and mirrors a selection or a paste, live, as one undo step. */
export class TransformTool implements Tool {
  readonly title: string;
  readonly options: readonly ToolOption[];
  private readonly box: Box;
  private readonly pose;
  private readonly edit: Edit;
  private part: Part = 'outside';
  /** Gives back what a paste's preview took the place of. */
  private restoreSelection: (() => void) | undefined;

  /** With `pasteShift`, the cargo is new and starts that far from where it was copied. */
  constructor(
    private readonly editor: Editor,
    private readonly cargo: Cargo,
    pasteShift?: Point,
  ) {
    this.title = pasteShift ? 'Paste' : 'Transform';
    this.box = boxOfPoints(cargo.points) ?? boxAround({ x: 0, y: 0 });
    const centre = centreOf(this.box);
    const [x, y] = [centre.x + (pasteShift?.x ?? 0), centre.y + (pasteShift?.y ?? 0)];
    this.pose = shallowRef<Pose>({ x, y, scaleX: 1, scaleY: 1, angleDegrees: 0 });
    this.options = [
      this.field('X', 'x'),
      this.field('Y', 'y'),
      this.field('Width %', 'scaleX', 100),
      this.field('Height %', 'scaleY', 100),
      this.field('Angle', 'angleDegrees'),
      {
        kind: 'action',
        label: 'Mirror left to right',
        icon: TrianglesCenterlineDashedVertical,
        run: () => this.mirror('scaleX'),
      },
      {
        kind: 'action',
        label: 'Mirror top to bottom',
        icon: TrianglesCenterlineDashedHorizontal,
        run: () => this.mirror('scaleY'),
      },
      ...(pasteShift
        ? [{ kind: 'flag', label: 'New tags', value: settings.renumbersTags } as const]
        : []),
    ];
    const [mode, selected] = [editor.mode, editor.selection.snapshot()];
    if (pasteShift) {
      this.restoreSelection = () => {
        editor.open.mode.value = mode;
        editor.selection.setElements(selected);
      };
    }
    this.edit = editor.map.begin(`${this.title} ${cargo.name}`);
  }

  get cursor(): string {
    return { knob: 'grab', inside: 'move', outside: 'default' }[String(this.part)] ?? 'crosshair';
  }

  hints(): Hints {
    const dragging = { knob: 'turn', inside: 'move', outside: 'turn' }[String(this.part)];
    return [
      ['Drag', dragging ?? 'scale'],
      ['Enter or click outside', 'accept'],
      ['Esc', 'cancel'],
    ];
  }

  hover(pointer: Pointer | undefined): void {
    this.part = pointer ? this.partAt(pointer.at) : 'outside';
  }

  click(pointer: Pointer, button: Button): void {
    if (button !== 'middle' && this.partAt(pointer.at) === 'outside') this.accept();
  }

  drag(start: Pointer): Gesture {
    const before = this.pose.value;
    const poseAt = this.dragRule(this.partAt(start.at), start.at);
    return {
      hints: hintFor(HELD_KEYS.invertGrid, 'invert snapping'),
      move: (pointer) => {
        // Snapping must see the map without the preview.
        this.edit.rewind();
        this.pose.value = poseAt(pointer);
        this.refresh();
      },
      cancel: () => (this.pose.value = before),
    };
  }

  refresh(): void {
    const placed = this.place(false);
    this.edit.publish();
    if (placed) this.editor.selectInPassing(placed.elements, 'placed');
  }

  accept(): void {
    const placed = this.place(true);
    this.edit.commit();
    this.restoreSelection = undefined;
    this.editor.putToolDown();
    if (placed) this.editor.selectInPassing(placed.elements, 'placed');
    if (placed?.elements.length === 0)
      notify('Nothing was pasted: lines with only void around them are left out.', {
        tone: 'warning',
      });
    warnOfLosses(placed?.losses ?? []);
  }

  close(): void {
    this.edit.rollback();
    this.restoreSelection?.();
  }

  paint(painter: Painter): void {
    const affine = affineOf(this.box, this.pose.value);
    const corners = cornersOf(this.box).map((corner) => applied(affine, corner));
    painter.outline(corners, { colour: 'map-drawing', dashed: true });
    paintLengths(painter, [
      [corners[0], corners[1]],
      [corners[3], corners[0]],
    ]);
    const [foot, knob] = this.knobStalk();
    painter.path([foot, knob], { colour: 'map-drawing' });
    for (const place of [knob, ...handlesOf(this.box).map((handle) => this.placeOf(handle))]) {
      painter.dot(place, HANDLE_PIXELS + 1.5, STROKE_INK);
      if (place !== knob) painter.dot(place, HANDLE_PIXELS, { colour: 'map-background' });
    }
  }

  /** A pose that is refused leaves the map as it was, not half changed. */
  private place(stitch: boolean): Placed | undefined {
    const { edit } = this;
    edit.rewind();
    try {
      return this.cargo.place(edit, affineOf(this.box, this.pose.value), stitch);
    } catch (error) {
      edit.rewind();
      edit.publish();
      throw error;
    }
  }

  private dragRule(part: Part, from: Point): (pointer: Pointer) => Pose {
    const { editor, cargo, box } = this;
    const pose = this.pose.value;
    if (typeof part === 'object') {
      const rules = { moving: cargo.vertices };
      return (pointer) => stretched(box, pose, part, editor.snap(pointer, rules).point);
    }
    if (part !== 'inside') {
      return ({ at, invertsGrid }) => {
        const turned = pose.angleDegrees + bearingDegrees(pose, at) - bearingDegrees(pose, from);
        const step = invertsGrid ? 1 : LOCKED_STEP_DEGREES;
        return { ...pose, angleDegrees: (Math.round(turned / step) * step + 720) % 360 };
      };
    }
    const affine = affineOf(box, pose);
    const anchor =
      closestOf(
        cargo.points.map((point) => applied(affine, point)),
        from,
      ) ?? from;
    return (pointer) => {
      const { point } = draggedTo(editor, cargo, { anchor, from }, pointer);
      return { ...pose, x: pose.x + point.x - anchor.x, y: pose.y + point.y - anchor.y };
    };
  }

  private partAt(point: Point): Part {
    const { reach } = this.editor;
    if (distance(this.knobStalk()[1], point) <= reach) return 'knob';
    const handle = handlesOf(this.box).find(
      (each) => distance(this.placeOf(each), point) <= reach * 0.7,
    );
    if (handle) return handle;
    const pose = this.pose.value;
    const [seen, corner] = [point, this.placeOf({ x: 1, y: 1 })].map((at) =>
      unturned(pose, pose, at),
    );
    const isWithin = (axis: 'x' | 'y'): boolean =>
      Math.abs(seen[axis]) <= Math.abs(corner[axis]) + reach;
    return isWithin('x') && isWithin('y') ? 'inside' : 'outside';
  }

  private placeOf(handle: Point): Point {
    return handlePlace(this.box, this.pose.value, handle);
  }

  private knobStalk(): [Point, Point] {
    const { angleDegrees, scaleY } = this.pose.value;
    const foot = this.placeOf({ x: 0, y: Math.sign(scaleY) });
    const length = KNOB_PIXELS / this.editor.viewport.scale;
    const turn = radians(angleDegrees);
    return [foot, { x: foot.x - Math.sin(turn) * length, y: foot.y + Math.cos(turn) * length }];
  }

  /** Mirrors as seen on the screen, however it has been turned. */
  private mirror(axis: 'scaleX' | 'scaleY'): void {
    const pose = this.pose.value;
    this.pose.value = {
      ...pose,
      [axis]: -pose[axis],
      angleDegrees: (360 - pose.angleDegrees) % 360,
    };
  }

  private field(label: string, name: keyof Pose, shownPerUnit = 1): ToolOption {
    const value = computed({
      get: () => Math.round(this.pose.value[name] * shownPerUnit * 1000) / 1000,
      set: (shown) => {
        const flattens = shown === 0 && name.startsWith('scale');
        if (!flattens) this.pose.value = { ...this.pose.value, [name]: shown / shownPerUnit };
      },
    });
    return { kind: 'number', label, value };
  }
}

export function warnOfLosses(losses: readonly string[]): void {
  if (losses.length > 0)
    notify(`Changed or left out by the paste: ${losses.join('; ')}`, { tone: 'warning' });
}
