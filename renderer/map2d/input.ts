import type { Point } from '@shared/base/elements';
import { distance } from '@shared/geometry/measure';
import { runBound } from '../commands/dispatch';
import { dialogs } from '../ui/dialogs';
import { isTyping } from '../ui/events';
import type { Editor } from './editor';
import { overlaysOf } from './overlay';
import { settings } from './settings';
import type { Button, Gesture, Pointer } from './tools/tool';
import { WheelReader } from './wheel';

const BUTTONS: readonly (Button | undefined)[] = ['left', 'middle', 'right'];
const BUTTON_MASKS = { left: 1, right: 2, middle: 4 };
const DRAG_AFTER_PIXELS = 4;
const ZOOM_PER_PINCHED_PIXEL = 0.01;
const ZOOM_PER_SWIPED_PIXEL = 0.004;

interface Press {
  readonly button: Button;
  readonly screen: Point;
  readonly pointer: Pointer;
  /** `held` until it moves far enough; then `dragged` if the tool took it, or else `wandered`. */
  state: 'held' | 'dragged' | 'wandered';
}

const NO_KEYS = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

/** Turns the mouse, the trackpad and held keys into panning, zooming and the tool's events. */
export class Input {
  private readonly lifetime = new AbortController();
  private readonly wheel = new WheelReader();
  private screen: Point | undefined;
  private keys = NO_KEYS;
  private press: Press | undefined;
  private isSpaceHeld = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly editor: Editor,
  ) {
    const options = { signal: this.lifetime.signal, passive: false };
    surface.addEventListener('pointerdown', (event) => this.onDown(event), options);
    surface.addEventListener('pointermove', (event) => this.onMove(event), options);
    surface.addEventListener('pointerup', (event) => this.onUp(event), options);
    surface.addEventListener('pointerleave', () => this.onLeave(), options);
    surface.addEventListener('pointercancel', () => this.abandon(), options);
    surface.addEventListener('dblclick', () => this.onDoubleClick(), options);
    surface.addEventListener('wheel', (event) => this.onWheel(event), options);
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    window.addEventListener('keydown', (event) => this.onKey(event), { ...options, capture: true });
    window.addEventListener('keyup', (event) => this.onKey(event), options);
    window.addEventListener('blur', () => this.abandon(), options);
    // The map can move under a pointer that stays still.
    const stopFollowing = editor.viewport.changes.add(() => this.aim());
    this.lifetime.signal.addEventListener('abort', stopFollowing);
  }

  get isPanning(): boolean {
    const pansByButton = this.press?.button === 'middle' && settings.middleButtonPans.value;
    return this.isSpaceHeld || pansByButton;
  }

  dispose(): void {
    this.lifetime.abort();
    this.editor.pointer = undefined;
  }

  private onDown(event: PointerEvent): void {
    const button = BUTTONS[event.button];
    const pointer = this.read(event);
    if (!button || this.press || this.isSpaceHeld) return;
    this.editor.viewport.settle();
    this.surface.setPointerCapture(event.pointerId);
    this.press = { button, screen: this.placeOf(event), pointer, state: 'held' };
  }

  private onMove(event: PointerEvent): void {
    const [before, now] = [this.screen, this.placeOf(event)];
    this.read(event);
    const { press, editor } = this;
    // While another button is down, a release arrives as a move.
    if (press && (event.buttons & BUTTON_MASKS[press.button]) === 0) return this.onUp(event);
    if (this.isPanning && before) return editor.viewport.pan(now.x - before.x, now.y - before.y);
    if (press?.state === 'held' && distance(press.screen, now) > DRAG_AFTER_PIXELS) {
      press.state = 'dragged';
      editor.gesture.value = editor.tool.value.drag?.(press.pointer, press.button);
      if (!editor.gesture.value) press.state = 'wandered';
    }
    this.aim();
  }

  private onUp(event: PointerEvent): void {
    const { press, editor, isPanning } = this;
    const pointer = this.read(event);
    this.press = undefined;
    if (press?.state === 'dragged') {
      this.inGesture((gesture) => gesture.end?.(pointer));
      editor.gesture.value = undefined;
      editor.aimAgain();
    } else if (press && !isPanning) {
      if (press.button === 'middle' && runBound(event)) return;
      if (press.button === 'left' && this.clickOverlay(pointer)) return;
      editor.act((tool) => tool.click(pointer, press.button));
    }
  }

  private clickOverlay({ at }: Pointer): boolean {
    const { map, reach, isIdle } = this.editor;
    return isIdle && [...overlaysOf(map).all].some((overlay) => overlay.click?.(at, reach));
  }

  private onDoubleClick(): void {
    const { pointer } = this.editor;
    if (pointer) this.editor.act((tool) => tool.doubleClick?.(pointer));
  }

  private onLeave(): void {
    this.screen = this.editor.pointer = undefined;
    this.editor.act((tool) => tool.hover?.(undefined));
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport } = this.editor;
    // A pinch comes as a wheel with Ctrl, though no key was pressed.
    if (event.ctrlKey && !this.keys.ctrlKey) {
      return viewport.zoom(Math.exp(-event.deltaY * ZOOM_PER_PINCHED_PIXEL), this.placeOf(event));
    }
    this.read(event);
    const { value: scrolling } = settings.scrolling;
    const isSwipe = this.wheel.isSwipe(event, devicePixelRatio);
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (isPlain && (scrolling === 'auto' ? isSwipe : scrolling === 'pan')) {
      viewport.pan(-event.deltaX, -event.deltaY);
    } else if (isPlain && isSwipe) {
      viewport.zoom(Math.exp(-event.deltaY * ZOOM_PER_SWIPED_PIXEL), this.placeOf(event));
    } else if (!isSwipe || this.wheel.completesStep(event)) {
      runBound(event, ['2d', 'map']);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const isDown = event.type === 'keydown';
    const isOurs = this.screen !== undefined && dialogs.length === 0 && !isTyping(event);
    this.keys = event;
    if (event.code === 'Space' && (isOurs || !isDown)) {
      if (isOurs) event.preventDefault();
      this.isSpaceHeld = isDown;
      this.editor.changes.tell();
    } else if (['Shift', 'Control', 'Alt', 'Meta'].includes(event.key) && !event.repeat) {
      // Alt by itself would move the focus to the menu bar.
      if (event.key === 'Alt' && isOurs && !this.editor.isIdle) event.preventDefault();
      this.aim();
    }
  }

  private abandon(): void {
    this.press = undefined;
    this.isSpaceHeld = false;
    this.keys = NO_KEYS;
    this.editor.cancelGesture();
  }

  /** Tells the gesture or the tool where the pointer now is. */
  private aim(): void {
    if (!this.screen) return;
    const pointer = this.pointerAt(this.screen);
    this.editor.open.cursor.value = pointer.at;
    this.inGesture((gesture) => gesture.move(pointer));
    this.editor.aimAgain();
  }

  private inGesture(work: (gesture: Gesture) => void): void {
    const { value: gesture } = this.editor.gesture;
    try {
      if (gesture) work(gesture);
    } catch (error) {
      this.editor.cancelGesture();
      throw error;
    }
  }

  private read(event: MouseEvent): Pointer {
    this.screen = this.placeOf(event);
    this.keys = event;
    return this.pointerAt(this.screen);
  }

  private pointerAt(screen: Point): Pointer {
    const { shiftKey, ctrlKey, metaKey, altKey } = this.keys;
    const at = this.editor.viewport.toMap(screen);
    return (this.editor.pointer = { at, shift: shiftKey, ctrl: ctrlKey || metaKey, alt: altKey });
  }

  private placeOf(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}
