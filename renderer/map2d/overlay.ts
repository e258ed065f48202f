import type { Point } from '@shared/base/elements';
import { Listeners, type Unsubscribe } from '@shared/base/listeners';
import { remembered } from '@shared/base/remembered';
import type { MapDocument } from '@shared/map/document';
import type { Painter } from './painter';

/** Something that another feature shows on a map's 2D view, such as problems or the node tree. */
export interface Overlay {
  /** Runs on every repaint, hovering included: paint only what lies in `painter.viewport.box`. */
  paint(painter: Painter): void;
  /** Offered each left click before it selects; true takes it. `reach` is in map units. */
  click?(at: Point, reach: number): boolean;
}

class Overlays {
  readonly all = new Set<Overlay>();
  readonly changes = new Listeners();
}

const overlaysByMap = new WeakMap<MapDocument, Overlays>();

export function overlaysOf(map: MapDocument): Overlays {
  return remembered(overlaysByMap, map, () => new Overlays());
}

/** Shows `overlay` until the result is called. */
export function addOverlay(map: MapDocument, overlay: Overlay): Unsubscribe {
  overlaysOf(map).all.add(overlay);
  repaintOverlays(map);
  return () => {
    overlaysOf(map).all.delete(overlay);
    repaintOverlays(map);
  };
}

/** For when an overlay's own data changes. Edits, panning and zooming repaint it anyway. */
export function repaintOverlays(map: MapDocument): void {
  overlaysOf(map).changes.tell();
}
