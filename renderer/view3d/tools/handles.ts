import { counted } from '@shared/base/elements';
import { heightOfVertex, setVertexHeights } from '@shared/edit/slopes/vertexHeights';
import { clamp, distance } from '@shared/geometry/measure';
import { planesOf } from '@shared/geometry/planes';
import { whyVertexHeightIgnored } from '@shared/geometry/slopes/explain';
import { VERTEX_HEIGHT_FIELDS } from '@shared/geometry/slopes/own';
import type { Edit } from '@shared/map/edit';
import { runCommand } from '../../commands/command';
import type { Hint } from '../../shell/layout';
import { describeVertex, figure, type Readout } from '../describe';
import type { Marks } from '../marks';
import { HOVER_COLOUR, SELECTION_COLOUR } from '../materials';
import { slopePart } from '../settings';
import { handleAt, handlesInView, isInSight, paintWires, type Handle } from './lattice';
import {
  DRAG_PIXELS,
  riseBetween,
  snapped,
  type Gesture,
  type Pointer,
  type Sight,
  type Tool,
} from './tool';

const COLOURS = { unset: 0xdfe2e8, set: 0x4f9dff, ignored: 0xf2726f };

/** Sets vertices' heights by dragging them. */
export class HandlesTool implements Tool {
  private hovered: number | undefined;

  constructor(private readonly sight: Sight) {}

  hints(): Hint[] {
    return [
      { keys: 'Drag', does: `set ${VERTEX_HEIGHT_FIELDS[slopePart.value]}, or box select` },
      { keys: 'Shift', does: 'add, or no snap' },
      { keys: 'Wheel', does: 'raise' },
      { keys: 'Delete', does: 'clear' },
      { keys: 'Double click', does: 'type a height' },
    ];
  }

  point(pointer: Pointer | undefined): Readout | undefined {
    const { map } = this.sight;
    const id = pointer && handleAt(this.sight, pointer, slopePart.value)?.vertexId;
    if (id !== this.hovered) {
      this.hovered = id;
      map.hover.value = id === undefined ? undefined : { kind: 'vertex', id };
      this.sight.redraw();
    }
    return id === undefined ? undefined : describeVertex(map.document, id, slopePart.value);
  }

  press(pointer: Pointer): Gesture {
    const handle = handleAt(this.sight, pointer, slopePart.value);
    return handle ? this.drag(handle, pointer) : this.boxSelect(pointer);
  }

  doubleClick(): void {
    void runCommand('slopes.set-vertex-height');
  }

  paint(marks: Marks): void {
    const { document, selection } = this.sight.map;
    const part = slopePart.value;
    paintWires(marks, document, part);
    for (const { vertexId, point, pixel } of handlesInView(document, marks.lens, part)) {
      const isSet = planesOf(document).vertexHeight(vertexId, part) !== undefined;
      const state = !isSet
        ? 'unset'
        : whyVertexHeightIgnored(document, vertexId, part)
          ? 'ignored'
          : 'set';
      const [isHovered, isChosen] = [vertexId === this.hovered, selection.has('vertex', vertexId)];
      marks.dot(point, isSet ? 'dot' : 'ring', {
        colour: isChosen ? SELECTION_COLOUR : isHovered ? HOVER_COLOUR : COLOURS[state],
        pixels: isHovered ? 16 : clamp(12_000 / pixel.z, isChosen ? 10 : 6, 13),
        isOnTop: isHovered || isChosen,
      });
    }
  }

  /** The grabbed vertex snaps, and the other selected ones keep their distance from it. */
  private drag({ vertexId, point, pixel }: Handle, from: Pointer): Gesture {
    const { document, selection } = this.sight.map;
    const part = slopePart.value;
    const wasChosen = selection.has('vertex', vertexId);
    const isAdding = from.shift || from.ctrl;
    if (!wasChosen)
      selection.set('vertex', [...(isAdding ? selection.ids('vertex') : []), vertexId]);
    const starts = selection.ids('vertex').map((id) => [id, heightOfVertex(document, id, part)]);
    let edit: Edit | undefined;
    let rise = 0;
    return {
      move: (to) => {
        if (!edit && distance(from, to) <= DRAG_PIXELS) return;
        edit ??= document.begin(
          `Set ${VERTEX_HEIGHT_FIELDS[part]} of ${counted(starts.length, 'vertex')}`,
        );
        rise = snapped(point.z + riseBetween(this.sight.lens, pixel.z, from, to), to) - point.z;
        edit.rewind();
        setVertexHeights(edit, part, new Map(starts.map(([id, z]) => [id, z + rise])));
        edit.publish();
      },
      end: () => {
        if (edit) edit.commit();
        else if (!isAdding) selection.set('vertex', [vertexId]);
        else if (wasChosen) selection.remove('vertex', [vertexId]);
      },
      cancel: () => edit?.rollback(),
      readout: () => {
        const { title, facts = [], warning } = describeVertex(document, vertexId, part);
        const others = starts.length > 1 ? ` and ${starts.length - 1} more` : '';
        return {
          title: title + others,
          facts: [...facts, `${rise < 0 ? '' : '+'}${figure(rise)}`],
          warning,
        };
      },
      paint: (marks) =>
        marks.line(
          point,
          { ...point, z: point.z + rise },
          { colour: SELECTION_COLOUR, pixels: 2, isOnTop: true },
        ),
    };
  }

  private boxSelect(from: Pointer): Gesture {
    const { sight } = this;
    const { document, selection } = sight.map;
    let to = from;
    const isBetween = (value: number, a: number, b: number): boolean =>
      (value - a) * (value - b) <= 0;
    return {
      move: (pointer) => {
        to = pointer;
        sight.redraw();
      },
      end: () => {
        const within = handlesInView(document, sight.lens, slopePart.value)
          .filter(
            ({ pixel }) => isBetween(pixel.x, from.x, to.x) && isBetween(pixel.y, from.y, to.y),
          )
          .filter((handle) => isInSight(sight, handle));
        const kept = from.shift || from.ctrl ? selection.ids('vertex') : [];
        selection.set('vertex', [...kept, ...within.map((handle) => handle.vertexId)]);
      },
      paint: (marks) => {
        const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
        corners.forEach((corner, i) =>
          marks.screenLine(corner, corners[(i + 1) % 4], { colour: SELECTION_COLOUR, pixels: 1.5 }),
        );
      },
    };
  }
}
