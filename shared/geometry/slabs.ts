import { NONE } from '../base/elements';
import type { SlabStyle } from '../games/rules/controls';
import type { MapDocument } from '../map/document';
import { controlsOf } from './controls';
import { isLevel, type Plane } from './plane';
import { planesOf } from './planes';
import { plainHeight } from './slopes/own';

/** A 3D floor, which SRB2 calls an FOF. */
export interface Slab {
  /** The line that makes it. Its sides wear this line's front middle texture. */
  readonly lineId: number;
  /** The control sector, which gives it heights, flats and light. */
  readonly sectorId: number;
  readonly top: Plane;
  readonly bottom: Plane;
  /** The control sector's floor is its top, and its ceiling its bottom. */
  readonly isUpsideDown: boolean;
  readonly style: SlabStyle;
}

export function makesSlab(map: MapDocument, lineId: number): boolean {
  return (
    Boolean(map.get('linedef', lineId)?.special) &&
    controlsOf(map).ofLine(lineId)?.action === 'slab'
  );
}

/** The 3D floors in a sector, in the order of their lines. */
export function slabsIn(map: MapDocument, sectorId: number): Slab[] {
  const controls = controlsOf(map);
  const slabs: Slab[] = [];
  for (const control of controls.aimedAt(map.get('sector', sectorId) ?? {})) {
    const controlId = controls.sectorOf(control);
    if (control.action !== 'slab' || controlId === NONE) continue;
    const { floor, ceiling } = planesOf(map).of(controlId);
    const sector = map.get('sector', controlId);
    const isSloped = !isLevel(floor) || !isLevel(ceiling);
    const isUpsideDown =
      control.style.isUpsideDown ??
      (!isSloped && plainHeight(sector, 'floor') > plainHeight(sector, 'ceiling'));
    const [bottom, top] = isUpsideDown ? [ceiling, floor] : [floor, ceiling];
    const isForced = isSloped && control.style.isOpaqueWhenSloped && control.style.opacity > 0;
    slabs.push({
      lineId: control.lineId,
      sectorId: controlId,
      top,
      bottom: control.style.isThin ? top : bottom,
      isUpsideDown,
      style: isForced ? { ...control.style, opacity: 1 } : control.style,
    });
  }
  return slabs;
}
