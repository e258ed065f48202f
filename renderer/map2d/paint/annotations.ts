import type { ElementRef } from '@shared/base/elements';
import type { Vector2 } from 'three';
import type { Editor } from '../editor';
import { overlaysOf } from '../overlay';
import type { Painter } from '../painter';
import { settings } from '../settings';
import { AllArrows, paintLinksOf } from './arrows';
import { paintCamera } from './camera';
import { paintElement } from './highlight';
import { Labels } from './labels';
import { paintHeightLegend } from './legend';

const MOST_MARKERS = 500;
/** A larger selection shows no arrows of its own. */
const MOST_LINKED = 32;

/** All that is painted over the map, from the bottom up. */
export class Annotations {
  private readonly labels: Labels;
  private readonly allArrows: AllArrows;
  private linked: readonly ElementRef[] = [];
  private selectionRevision = -1;

  constructor(private readonly editor: Editor) {
    this.labels = new Labels(editor.map);
    this.allArrows = new AllArrows(editor.map);
  }

  paint(painter: Painter, heightRange: Vector2): void {
    const { map, open, tool, gesture } = this.editor;
    const { value: hover } = open.hover;
    const { value: camera } = open.camera;
    for (const overlay of overlaysOf(map).all) {
      painter.context.save();
      overlay.paint(painter);
      painter.context.restore();
    }
    if (settings.showsAllArrows.value) this.allArrows.paint(painter);
    paintLinksOf(painter, map, hover ? [hover, ...this.selected()] : this.selected());
    if (hover) this.paintHover(painter, hover);
    this.labels.paint(painter, settings.view.value, settings.showsVertexHeights.value);
    this.paintMarkers(painter);
    if (camera) paintCamera(painter, camera, camera.yawDegrees);
    if (settings.view.value === 'height') paintHeightLegend(painter, heightRange.x, heightRange.y);
    tool.value.paint?.(painter);
    gesture.value?.paint?.(painter);
  }

  /** A click must show at once, so what is selected keeps its colour under the pointer. */
  private paintHover(painter: Painter, hover: ElementRef): void {
    const { map, selection } = this.editor;
    if (selection.has(hover.kind, hover.id)) paintElement(painter, map, hover, 'map-selected', 4);
    else paintElement(painter, map, hover, 'map-hover');
  }

  private selected(): readonly ElementRef[] {
    const { selection, selectionRevision } = this.editor.open;
    if (this.selectionRevision !== selectionRevision.value) {
      this.selectionRevision = selectionRevision.value;
      const elements = selection.elements();
      this.linked = elements.length > MOST_LINKED ? [] : elements;
    }
    return this.linked;
  }

  private paintMarkers(painter: Painter): void {
    const all = [...this.editor.open.markers.values()].flat();
    const seen = all.filter(({ at }) => painter.viewport.shows(at));
    for (const { at, severity } of seen.slice(0, MOST_MARKERS)) {
      painter.dot(at, 6.5, { colour: severity, alpha: 0.25 });
      painter.ring(at, 6.5, { colour: severity, width: 1.5 });
    }
  }
}
