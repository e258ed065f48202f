import type { Point } from '@shared/base/elements';
import type { Component, Ref } from 'vue';
import { hintFor } from '../../commands/held';
import { HELD_KEYS } from '../heldKeys';
import type { Painter } from '../painter';
import type { Count } from '../settings';

export type Button = 'left' | 'middle' | 'right';

export interface Pointer {
  /** In map coordinates. */
  readonly at: Point;
  readonly shift: boolean;
  /** Ctrl, or Command on a Mac. */
  readonly ctrl: boolean;
  readonly alt: boolean;
  /** Whether each of `HELD_KEYS` is down. */
  readonly invertsGrid: boolean;
  readonly invertsGeometry: boolean;
  readonly isConstrained: boolean;
}

/** Inputs with what they do now, as in `['Right drag', 'move']`. */
export type Hints = readonly (readonly [input: string, effect: string])[];

/** Lives from a press that began to move until its release. Escape or lost focus cancels it. */
export interface Gesture {
  readonly hints?: Hints;
  move(pointer: Pointer): void;
  end?(pointer: Pointer): void;
  /** Puts back all that it changed. Also called if `move` or `end` throws. */
  cancel?(): void;
  paint?(painter: Painter): void;
}

/** A control in the bar that a tool shows over the map. */
export type ToolOption = { readonly label: string } & (
  | {
      readonly kind: 'number';
      readonly value: Ref<number> & Partial<Pick<Count, 'range'>>;
      readonly step?: number;
    }
  | { readonly kind: 'flag'; readonly value: Ref<boolean> }
  | { readonly kind: 'choice'; readonly value: Ref<string>; readonly choices: readonly string[] }
  | { readonly kind: 'texture'; readonly value: Ref<string> }
  | { readonly kind: 'action'; readonly icon?: Component; run(): void }
);

/** What the mouse does. One tool is in use at a time, and Escape returns to selecting. */
export interface Tool {
  /** Shown in the options bar, and compared to tell which tool is in use. */
  readonly title: string;
  readonly options?: readonly ToolOption[];
  /** A CSS cursor. */
  readonly cursor?: string;
  hints(): Hints;
  /** Undefined when the pointer has left the view. */
  hover?(pointer: Pointer | undefined): void;
  click(pointer: Pointer, button: Button): void;
  doubleClick?(pointer: Pointer): void;
  /** Without a gesture, the press counts as a click where it is released. */
  drag?(start: Pointer, button: Button): Gesture | undefined;
  /** Enter. */
  accept?(): void;
  /** Backspace or Undo, while there is a point to take back. */
  canTakeBack?(): boolean;
  takeBack?(): void;
  /** It holds points that would be lost if it were put down. */
  hasStroke?(): boolean;
  /** Called when the tool is taken up, and whenever an option changes. */
  refresh?(): void;
  /** Called when it is put down. What was not accepted is undone. */
  close?(): void;
  paint?(painter: Painter): void;
}

/** `constraint` is what the constraining key does just now, if anything. */
export function snapHints(constraint?: string): Hints {
  return [
    ...hintFor(HELD_KEYS.invertGrid, 'invert grid snap'),
    ...hintFor(HELD_KEYS.invertGeometry, 'invert geometry snap'),
    ...(constraint ? hintFor(HELD_KEYS.constrain, constraint) : []),
  ];
}
