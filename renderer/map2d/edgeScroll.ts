import type { Point } from '@shared/base/elements';
import { clamp } from '@shared/geometry/measure';
import type { Viewport } from './viewport';

/** Each second, the view slides this many times as far as the pointer is outside it. */
const SPEED = 8;
const MOST_PIXELS_OUTSIDE = 150;
const LONGEST_STEP_SECONDS = 0.1;

function outside(place: number, size: number): number {
  return clamp(place - clamp(place, 0, size), -MOST_PIXELS_OUTSIDE, MOST_PIXELS_OUTSIDE);
}

/** Slides the view after a drag that has left it. */
export class EdgeScroll {
  private request: number | undefined;

  /** `dragged` gives the pointer's place on the screen, for as long as the drag lasts. */
  constructor(
    private readonly viewport: Viewport,
    private readonly dragged: () => Point | undefined,
  ) {}

  follow(): void {
    if (this.request !== undefined || !this.overshoot()) return;
    const sinceMs = performance.now();
    this.request = requestAnimationFrame(() => {
      const seconds = Math.min((performance.now() - sinceMs) / 1000, LONGEST_STEP_SECONDS);
      const past = this.overshoot();
      this.request = undefined;
      this.follow();
      if (past) this.viewport.pan(-past.x * SPEED * seconds, -past.y * SPEED * seconds);
    });
  }

  private overshoot(): Point | undefined {
    const at = this.dragged();
    if (!at) return undefined;
    const [x, y] = [outside(at.x, this.viewport.width), outside(at.y, this.viewport.height)];
    return x === 0 && y === 0 ? undefined : { x, y };
  }
}
