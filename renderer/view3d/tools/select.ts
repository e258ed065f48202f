import { counted } from '@shared/base/elements';
import { translate } from '@shared/edit/move';
import { adjoiningSurfaces, textureOfSurface } from '@shared/edit/textures/paint';
import { distance } from '@shared/geometry/measure';
import { samePlane, type Point3 } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { partOutline, wallOf } from '@shared/geometry/walls';
import type { MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';
import type { Surface } from '@shared/map/selection';
import { pointAlong } from '@shared/scene/camera';
import { codeOf, type Target } from '@shared/scene/mesh';
import { runCommand } from '../../commands/command';
import type { Hint } from '../../shell/layout';
import { describeHit, type Readout } from '../describe';
import { hoveredTarget, isSelected, setSelected } from '../targets';
import { DRAG_PIXELS, snapped, type Gesture, type Pointer, type Sight, type Tool } from './tool';

function hasSameHeight(map: MapDocument, a: Surface, b: Surface): boolean {
  if (a.kind === 'sector' && b.kind === 'sector') {
    return samePlane(planesOf(map).of(a.id)[a.part], planesOf(map).of(b.id)[b.part]);
  }
  const heightsOf = (surface: Surface): string | undefined => {
    if (surface.kind === 'sector') return undefined;
    const wall = wallOf(map, surface.id, surface.side);
    return (
      wall &&
      partOutline(wall, surface.part)
        .map(({ z }) => z)
        .join()
    );
  };
  return heightsOf(a) === heightsOf(b);
}

/** Picks surfaces and things, and drags things about. */
export class SelectTool implements Tool {
  constructor(private readonly sight: Sight) {}

  hints(): Hint[] {
    return [
      { keys: 'Click', does: 'select' },
      { keys: 'Wheel', does: 'height' },
      { keys: 'Ctrl+wheel', does: 'light' },
      { keys: 'Double click', does: 'texture' },
      { keys: 'Arrows', does: 'nudge' },
    ];
  }

  point(pointer: Pointer | undefined): Readout | undefined {
    const { map } = this.sight;
    const hit = pointer && this.sight.hitAt(pointer, true);
    const was = hoveredTarget(map);
    if ((hit && codeOf(hit.target)) !== (was && codeOf(was))) map.hover.value = hit?.target;
    return hit && describeHit(map.document, hit);
  }

  press(pointer: Pointer): Gesture | undefined {
    const { map } = this.sight;
    const hit = this.sight.hitAt(pointer, true);
    if (!hit) return void map.selection.clear();
    const { target, point } = hit;
    if (target.kind === 'thing') return this.dragThings(target, point, pointer);
    const isChoosing = !isSelected(map, target);
    setSelected(map, this.withNeighbours(target, pointer), isChoosing);
    return {
      move: (to) => {
        const next = distance(pointer, to) > DRAG_PIXELS && this.sight.hitAt(to)?.target;
        if (next && isSelected(map, next) !== isChoosing) setSelected(map, [next], isChoosing);
      },
      end: () => {},
    };
  }

  /** Its two clicks have cancelled out, which may leave what was clicked outside the selection. */
  doubleClick(): void {
    const { map } = this.sight;
    const target = hoveredTarget(map);
    if (target && !isSelected(map, target)) map.selection.setElements([target]);
    void runCommand('view3d.choose-texture');
  }

  /** Shift takes in the adjoining surfaces with the same texture, and Ctrl those at the same height. */
  private withNeighbours(start: Surface, { shift, ctrl }: Pointer): Surface[] {
    if (!shift && !ctrl) return [start];
    const { document } = this.sight.map;
    const nameOf = (surface: Surface): string => textureOfSurface(document, surface).toUpperCase();
    const isAlike = (other: Surface): boolean =>
      (!shift || nameOf(other) === nameOf(start)) &&
      (!ctrl || hasSameHeight(document, start, other));
    const others = adjoiningSurfaces(document, start, isAlike);
    return [start, ...others.filter((other) => codeOf(other) !== codeOf(start))];
  }

  /** Things slide on the level at which they were grabbed. Without a drag, it is a click. */
  private dragThings(target: Target, grabbed: Point3, from: Pointer): Gesture {
    const { map } = this.sight;
    const wasSelected = isSelected(map, target);
    const ids = wasSelected ? map.selection.ids('thing') : [target.id];
    const start = map.document.need('thing', target.id);
    const depth = this.sight.lens.depthOf(grabbed);
    let edit: Edit | undefined;
    return {
      move: (to) => {
        if (!edit && distance(from, to) <= DRAG_PIXELS) return;
        edit ??= map.document.begin(`Move ${counted(ids.length, 'thing')}`);
        const ray = this.sight.lens.rayThrough(to);
        const onLevel = (grabbed.z - ray.origin.z) / ray.direction.z;
        // Near the horizon that level is met far away or never, so there it keeps its distance.
        const isSteep = Math.abs(grabbed.z - ray.origin.z) > depth / 16;
        const at = pointAlong(
          ray,
          isSteep ? (onLevel > 0 ? Math.min(onLevel, depth * 4) : depth * 4) : depth,
        );
        const [x, y] = (['x', 'y'] as const).map(
          (axis) => snapped(start[axis] + at[axis] - grabbed[axis], to) - start[axis],
        );
        edit.rewind();
        translate(edit, 'thing', ids, { x, y });
        edit.publish();
      },
      end: () => (edit ? edit.commit() : setSelected(map, [target], !wasSelected)),
      cancel: () => edit?.rollback(),
      readout: () => {
        const { x, y } = map.document.need('thing', target.id);
        return { title: `Thing ${target.id}`, facts: [`${x}, ${y}`] };
      },
    };
  }
}
