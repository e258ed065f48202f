import type { Point } from '@shared/base/elements';
import { distance } from '@shared/geometry/measure';
import { keysOf } from '../commands/bindings';
import { chordOf, keyNameOf, modifiersOf } from '../commands/chords';
import { runBound } from '../commands/dispatch';
import { Keyboard } from '../commands/held';
import { dialogs } from '../ui/dialogs';
import { isTyping } from '../ui/events';
import { EdgeScroll } from './edgeScroll';
import type { Editor } from './editor';
import { HELD_KEYS } from './heldKeys';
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

/** Turns the mouse, the trackpad and held keys into panning, zooming and the tool's events. */
export class Input {
  private readonly lifetime = new AbortController();
  private readonly wheel = new WheelReader();
  private screen: Point | undefined;
  private readonly keyboard = new Keyboard();
  private isControlDown = false;
  private press: Press | undefined;
  private readonly edgeScroll: EdgeScroll;

  constructor(
    private readonly surface: HTMLElement,
    private readonly editor: Editor,
  ) {
    this.edgeScroll = new EdgeScroll(editor.viewport, () =>
      editor.gesture.value && editor.pointer ? this.screen : undefined,
    );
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
    return this.keyboard.holds(HELD_KEYS.pan) || pansByButton;
  }

  dispose(): void {
    this.lifetime.abort();
    this.editor.pointer = undefined;
  }

  private onDown(event: PointerEvent): void {
    const button = BUTTONS[event.button];
    const pointer = this.read(event);
    if (!button || this.press || this.isPanning) return;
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
    this.edgeScroll.follow();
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
    // A command from the palette acts on what was pointed at when that opened.
    if (dialogs.length > 0) return;
    this.screen = this.editor.pointer = undefined;
    this.editor.act((tool) => tool.hover?.(undefined));
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport } = this.editor;
    // A pinch comes as a wheel with Ctrl, though no key was pressed.
    if (event.ctrlKey && !this.isControlDown) {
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
    const { keyboard, editor } = this;
    const name = keyNameOf(event);
    const isOurs = this.screen !== undefined && dialogs.length === 0 && !isTyping(event);
    const isModifier = chordOf(event) === undefined;
    const isBound = Object.values(HELD_KEYS).some((key) => keysOf(key).includes(name));
    // With a letter bound, Ctrl and that letter is still a command.
    const isCommand = modifiersOf(event).includes('Ctrl') && !isModifier && editor.isIdle;
    const isTaken = isOurs && isBound && !isCommand;
    const wasPanning = this.isPanning;
    this.noteModifiers(event);
    if (event.type === 'keyup') keyboard.release(event);
    else if (isTaken) keyboard.press(event);
    // Alt by itself would move the focus to the menu bar, which is welcome between strokes.
    if (isTaken && (!isModifier || !editor.isIdle)) event.preventDefault();
    // Between tools and gestures, held keys change nothing that shows but the pointer's shape.
    const mayShow = !editor.isIdle || this.isPanning !== wasPanning;
    if ((isBound || isModifier) && !event.repeat && mayShow) this.aim();
    else if (this.screen) this.pointerAt(this.screen);
  }

  private noteModifiers(event: KeyboardEvent | MouseEvent): void {
    this.isControlDown = event.ctrlKey;
    this.keyboard.noteModifiers(event);
  }

  private abandon(): void {
    this.press = undefined;
    this.isControlDown = false;
    this.keyboard.releaseAll();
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
    this.noteModifiers(event);
    return this.pointerAt(this.screen);
  }

  private pointerAt(screen: Point): Pointer {
    const { keyboard, editor } = this;
    return (editor.pointer = {
      at: editor.viewport.toMap(screen),
      shift: keyboard.isDown('Shift'),
      ctrl: keyboard.isDown('Ctrl'),
      alt: keyboard.isDown('Alt'),
      invertsGrid: keyboard.holds(HELD_KEYS.invertGrid),
      invertsGeometry: keyboard.holds(HELD_KEYS.invertGeometry),
      isConstrained: keyboard.holds(HELD_KEYS.constrain),
    });
  }

  private placeOf(event: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }
}
