import type { Box, Point } from '@shared/base/elements';
import { Listeners } from '@shared/base/listeners';
import { clamp } from '@shared/geometry/measure';
import { centreOf } from '@shared/map/boxes';

const LEAST_SCALE = 0.004;
const MOST_SCALE = 64;
const FIT_MARGIN_PIXELS = 32;
/** Fitting a single vertex should still show its surroundings. */
const MOST_FITTED_SCALE = 2;

/** Which part of the map is on screen. Screen points are CSS pixels from the top left corner. */
export class Viewport {
  readonly changes = new Listeners();
  centre: Point = { x: 0, y: 0 };
  /** Pixels for each map unit. */
  scale = 1;
  width = 0;
  height = 0;
  private boxToFit: Box | undefined;

  get box(): Box {
    const topLeft = this.toMap({ x: 0, y: 0 });
    const bottomRight = this.toMap({ x: this.width, y: this.height });
    return { minX: topLeft.x, minY: bottomRight.y, maxX: bottomRight.x, maxY: topLeft.y };
  }

  shows(point: Point, marginPixels = 0): boolean {
    const { x, y } = this.toScreen(point);
    return Math.max(-x, x - this.width, -y, y - this.height) <= marginPixels;
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.width / 2 + (x - this.centre.x) * this.scale,
      y: this.height / 2 - (y - this.centre.y) * this.scale,
    };
  }

  toMap({ x, y }: Point): Point {
    return {
      x: this.centre.x + (x - this.width / 2) / this.scale,
      y: this.centre.y - (y - this.height / 2) / this.scale,
    };
  }

  /** A fitted box stays fitted as the panes settle, until the user sets to work. */
  resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    this.width = width;
    this.height = height;
    if (this.boxToFit) this.fit(this.boxToFit);
    else this.changes.tell();
  }

  /** From now on a change of size keeps the zoom. */
  settle(): void {
    this.boxToFit = undefined;
  }

  lookAt(centre: Point, scale = this.scale): void {
    this.settle();
    this.show(centre, scale);
  }

  /** Slides the map across the screen by so many pixels. */
  pan(right: number, down: number): void {
    this.lookAt({ x: this.centre.x - right / this.scale, y: this.centre.y + down / this.scale });
  }

  /** What lies under `pivot` on the screen stays under it. */
  zoom(factor: number, pivot: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const fixed = this.toMap(pivot);
    const scale = clamp(this.scale * factor, LEAST_SCALE, MOST_SCALE);
    const kept = this.scale / scale;
    const x = fixed.x + (this.centre.x - fixed.x) * kept;
    const y = fixed.y + (this.centre.y - fixed.y) * kept;
    this.lookAt({ x, y }, scale);
  }

  fit(box: Box): void {
    this.boxToFit = box;
    const room = (pixels: number): number => Math.max(1, pixels - 2 * FIT_MARGIN_PIXELS);
    const scale = Math.min(
      room(this.width) / (box.maxX - box.minX),
      room(this.height) / (box.maxY - box.minY),
    );
    this.show(centreOf(box), clamp(scale, LEAST_SCALE, MOST_FITTED_SCALE));
  }

  private show(centre: Point, scale: number): void {
    this.centre = centre;
    this.scale = scale;
    this.changes.tell();
  }
}
