import type { Point } from '@shared/base/elements';
import { shiftBy } from '@shared/edit/affine';
import { linesOf } from '@shared/edit/elements';
import type { Editor } from '../editor';
import { segmentsOfLines } from '../paint/highlight';
import { paintAim, paintLengths, shortNumber } from '../paint/measures';
import { closestOf, type Snapped } from '../snap';
import { cargoOf, type Cargo } from './cargo';
import { snapHints, type Gesture, type Pointer } from './tool';

const MOST_MEASURED_LINES = 12;

/** Where `anchor` goes when the pointer that grabbed it at `from` has moved on. */
export function draggedTo(
  editor: Editor,
  cargo: Cargo,
  { anchor, from }: { anchor: Point; from: Point },
  pointer: Pointer,
): Snapped {
  const at = { x: anchor.x + pointer.at.x - from.x, y: anchor.y + pointer.at.y - from.y };
  return editor.snap(
    { ...pointer, at },
    { from: anchor, moving: cargo.vertices, isLoose: !cargo.stitches },
  );
}

/** Drags elements. The point nearest the grab is the one that snaps. */
export function moveGesture(
  editor: Editor,
  ids: readonly number[],
  from: Point,
): Gesture | undefined {
  const { map } = editor;
  const cargo = cargoOf(editor, ids);
  const anchor = closestOf(cargo.points, from);
  if (!anchor) return undefined;
  const stretched = linesOf(map, 'vertex', cargo.vertices).filter((id) => {
    const { v1, v2 } = map.need('linedef', id);
    return cargo.vertices.has(v1) !== cargo.vertices.has(v2);
  });
  const edit = map.begin(`Move ${cargo.name}`);
  let aim: Snapped = { point: anchor };
  const delta = (): Point => ({ x: aim.point.x - anchor.x, y: aim.point.y - anchor.y });
  const place = (pointer: Pointer, stitch: boolean): void => {
    edit.rewind();
    aim = draggedTo(editor, cargo, { anchor, from }, pointer);
    cargo.place(edit, shiftBy(delta()), stitch);
  };
  return {
    hints: [...snapHints('lock angle'), ['Esc', 'cancel']],
    move(pointer) {
      place(pointer, false);
      edit.publish();
    },
    end(pointer) {
      place(pointer, true);
      edit.commit();
    },
    cancel: () => edit.rollback(),
    paint(painter) {
      const { x, y } = delta();
      painter.path([anchor, aim.point], { colour: 'map-drawing', dashed: true, alpha: 0.7 });
      if (stretched.length <= MOST_MEASURED_LINES) {
        paintLengths(painter, segmentsOfLines(map, stretched));
      }
      if (cargo.stitches) paintAim(painter, aim);
      const text = `Δ ${shortNumber(x)}, ${shortNumber(y)}`;
      painter.label(aim.point, text, 'map-drawing', { x: 48, y: -22 });
    },
  };
}
