import type { Point } from '@shared/base/elements';
import type { Lens } from '@shared/scene/camera';
import type { Hit } from '@shared/scene/pick';
import type { Scene } from '@shared/scene/scene';
import type { Hint } from '../../shell/layout';
import type { OpenMap } from '../../workspace/openMap';
import type { Readout } from '../describe';
import type { Marks } from '../marks';
import { snapStep } from '../settings';

/** Where the pointer is in the view, in CSS pixels, and which modifiers are down. */
export interface Pointer extends Point {
  readonly shift: boolean;
  readonly ctrl: boolean;
}

/** What a tool may ask of the view. */
export interface Sight {
  readonly map: OpenMap;
  readonly scene: Scene;
  readonly lens: Lens;
  /** What is under a pixel. Things count only if `withThings`. */
  hitAt(pixel: Point, withThings?: boolean): Hit | undefined;
  redraw(): void;
}

/** Lasts from a press of the left button to its release. */
export interface Gesture {
  move(pointer: Pointer): void;
  end(): void;
  cancel?(): void;
  readout?(): Readout | undefined;
  paint?(marks: Marks): void;
}

export interface Tool {
  hints(): Hint[];
  /** Told where the pointer is whenever it, the camera or the map has changed. */
  point(pointer: Pointer | undefined): Readout | undefined;
  press(pointer: Pointer): Gesture | undefined;
  doubleClick?(): void;
  /** These two say whether they took the event. `notches` is 1 for up and -1 for down. */
  wheel?(notches: number, pointer: Pointer): boolean;
  escape?(): boolean;
  paint?(marks: Marks): void;
}

/** A pointer that strays less than this between press and release has clicked. */
export const DRAG_PIXELS = 4;

/** To the chosen step, or with Shift to whole units. */
export function snapped(value: number, { shift }: Pointer): number {
  const step = shift ? 1 : snapStep.value;
  return Math.round(value / step) * step + 0;
}

/** How far a point at `depth` rises as the pointer goes from one pixel to another. */
export function riseBetween(lens: Lens, depth: number, from: Point, to: Point): number {
  const foreshortening = lens.up.z - (lens.ahead.z * (lens.height / 2 - to.y)) / lens.focalY;
  // Seen from straight above, a height would hardly move on screen at all.
  return ((from.y - to.y) * depth) / lens.focalY / Math.max(foreshortening, 0.3);
}
